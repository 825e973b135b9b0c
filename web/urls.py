from django.urls import include, path

urlpatterns = [path("", include("evennia.web.urls"))]
