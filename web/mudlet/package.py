"""Builds the Mudlet package: python -m web.mudlet.package > web/static/clients/wulin.xml"""

from pathlib import Path

# They make one script, since Mudlet runs a script again by itself when it is saved.
PARTS = ("lifetime", "window", "panel", "mapper", "keys")

_FRAME = """\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE MudletPackage>
<MudletPackage version="1.001">
  <ScriptPackage>
    <Script isActive="yes" isFolder="no">
      <name>Wulin</name>
      <packageName></packageName>
      <script><![CDATA[
-- Wulin for Mudlet: a battle panel, hot keys and the mapper. Built from web/mudlet/*.lua.

{}]]></script>
      <eventHandlerList />
    </Script>
  </ScriptPackage>
</MudletPackage>
"""


def package() -> str:
    sources = (Path(__file__).with_name(f"{part}.lua").read_text("utf-8") for part in PARTS)
    script = "\n".join(f"do\n{source}end\n" for source in sources)
    return _FRAME.format(script.replace("]]>", "]]]]><![CDATA[>"))


if __name__ == "__main__":
    print(package(), end="")
