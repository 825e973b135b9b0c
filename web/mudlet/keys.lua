-- The hot keys.

local KEYS = {
  F2 = "status", F3 = "enemies", F4 = "threats", F5 = "map",
  F6 = "last", F7 = "take", F8 = "done", F9 = "menu",
}

function wulin.press(word)
  if not wulin.isRepeat(word) then send("cb " .. word, false) end
end

for key, word in pairs(KEYS) do
  local id = tempKey(mudlet.key[key], string.format("wulin.press(%q)", word))
  wulin.atStop(function() killKey(id) end)
end
