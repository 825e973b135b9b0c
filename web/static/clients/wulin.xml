<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE MudletPackage>
<MudletPackage version="1.001">
  <ScriptPackage>
    <Script isActive="yes" isFolder="no">
      <name>Wulin</name>
      <packageName></packageName>
      <script><![CDATA[
-- Wulin for Mudlet: gauges, a battle map and hot keys.

local WIDTH = 460 -- of the panel, in pixels
local COLUMNS, ROWS = 11, 11 -- the most hexes shown; a larger map is cut round you
local REPEAT = 0.7 -- seconds: longer than a held key takes to start repeating
local KEYS = {
  F2 = "status", F3 = "enemies", F4 = "threats", F5 = "map",
  F6 = "last", F7 = "take", F8 = "done", F9 = "menu",
}
local SIGNS = { wall = "###", doorway = "way", statue = "stu" }
local COLOURS = {
  wall = "gray", fire = "orange", fire_hazard = "orange", sharp = "orange", chasm = "orange",
  long_fall = "orange", poison_cloud = "orange", shallow_water = "cyan", puddle = "cyan",
}

local function remove()
  for _, id in ipairs(wulin.handlers) do killAnonymousEventHandler(id) end
  for _, id in ipairs(wulin.keys) do killKey(id) end
  wulin.panel:hide()
  setBorderRight(0)
  wulin = nil
end

-- Mudlet runs a script again whenever it is saved.
if wulin then remove() end
wulin = { handlers = {}, keys = {} }

setBorderRight(WIDTH)
wulin.panel = Geyser.Container:new({
  name = "wulin.panel", x = -WIDTH, y = 0, width = WIDTH, height = "100%",
})
local function gauge(name, y, colour)
  return Geyser.Gauge:new({
    name = "wulin." .. name, x = 0, y = y, width = "100%", height = 24, color = colour,
  }, wulin.panel)
end
local hp, qi = gauge("hp", 0, "#a83232"), gauge("qi", 28, "#2f6fb0")
local console = Geyser.MiniConsole:new({
  name = "wulin.map", x = 0, y = 56, width = "100%", height = "-0px",
  color = "black", fontSize = 9, wrapAt = 60,
}, wulin.panel)
wulin.panel:show()

local function hexName(column, row)
  local first = math.floor((column - 1) / 26)
  return (first > 0 and string.char(64 + first) or "") .. string.char(65 + (column - 1) % 26) .. row
end

local function columnAndRow(hex)
  local letters, row = hex:match("^(%u+)(%d+)$")
  local column = 0
  for index = 1, #letters do column = column * 26 + letters:byte(index) - 64 end
  return column, tonumber(row)
end

local function stretch(centre, size, most)
  local first = math.max(1, math.min(centre - math.floor(most / 2), size - most + 1))
  return first, math.min(size, first + most - 1)
end

local function sign(kind)
  local first, second = kind:match("^(%a)%a*_(%a%a)")
  return SIGNS[kind] or (first and first .. second) or kind:sub(1, 3)
end

-- Names are written with echo, never cecho, so that nothing in them is read as markup.
local function write(colour, text)
  console:fg(colour)
  console:echo(text)
end

local function badge(fighter, you)
  if fighter == you then return "@" .. fighter.number, "white" end
  if fighter.state ~= "fighting" then return "_" .. fighter.number, "gray" end
  if you and fighter.side == you.side then return "+" .. fighter.number, "green" end
  return "x" .. fighter.number, "red"
end

-- JSON's null is not nil in Mudlet.
local function windupOf(fighter)
  return type(fighter.windup) == "table" and fighter.windup or nil
end

-- By hex, a sign and its meaning. Where several meet, the last of these shows.
local function marksOf(map, state)
  local marks = {}
  local function mark(hexes, text, meaning)
    for _, hex in ipairs(hexes) do marks[hex] = { text = text, meaning = meaning } end
  end
  mark(map.platform, "=", "platform")
  for _, fighter in ipairs(state.fighters) do
    if type(fighter.watch) == "table" then
      mark(fighter.watch.glimpsed, "?", "in a guard's view")
      mark(fighter.watch.plain, "?", "in a guard's view")
    end
  end
  for _, objective in ipairs(state.objectives) do
    if objective.state == "open" and objective.kind ~= "oust" then mark(objective.hexes, "*", "objective") end
  end
  for _, coming in ipairs(state.coming) do mark(coming.hexes, "~", "a change is announced") end
  for _, fighter in ipairs(state.fighters) do
    if windupOf(fighter) then mark(fighter.windup.hexes, "!", "under a wind-up") end
  end
  return marks
end

local function drawHex(map, hex, fighter, you, marked)
  local kind, height = map.terrain[hex], map.heights[hex]
  local text, colour = kind and sign(kind) or " .", COLOURS[kind or ""] or "khaki"
  local hint, order = hex .. " " .. (kind and map.words[kind] or "open ground"), "move " .. hex
  if fighter then
    text, colour = badge(fighter, you)
    hint = hint .. ", fighter " .. fighter.number
    order = (colour == "red" and "action attack " or "hex ") .. (colour == "red" and fighter.number or hex)
  end
  if marked then hint = hint .. ", " .. marked.meaning end
  console:fg(colour)
  console:echoLink(string.format("%-3s%-2s", text, marked and marked.text or height or ""),
    string.format("send(%q, false)", "cb " .. order), hint, true)
  return kind
end

local function draw()
  console:clear()
  local map, state = wulin.map, wulin.state
  if not (map and state) then return end
  local you, present, marked = nil, {}, marksOf(map, state)
  for _, fighter in ipairs(state.fighters) do
    if fighter.name == state.you then you = fighter end
    if fighter.state == "fighting" or (fighter.state == "down" and not present[fighter.at]) then
      present[fighter.at] = fighter
    end
  end
  local centre = you or state.fighters[1]
  local column, row = columnAndRow(centre and centre.at or "A1")
  local left, right = stretch(column, map.columns, COLUMNS)
  local top, bottom = stretch(row, map.rows, ROWS)

  write("white", "Round " .. state.round .. "\n   ")
  for each = left, right do write("gray", string.format(" %-4s", hexName(each, ""))) end
  local kinds = {}
  -- Two lines to a row, because every second column sits half a hex lower.
  for line = top * 2, bottom * 2 + 1 do
    write("gray", string.format("\n%-3s", line % 2 == 0 and line / 2 or ""))
    for each = left, right do
      if (each + line) % 2 == 1 then
        local hex = hexName(each, math.floor(line / 2))
        kinds[drawHex(map, hex, present[hex], you, marked[hex]) or ""] = true
      else
        console:echo("     ")
      end
    end
  end
  for _, fighter in ipairs(state.fighters) do
    local text, colour = badge(fighter, you)
    local note = fighter.state ~= "fighting" and fighter.state or fighter.done and "done" or ""
    write(colour, string.format("\n%-3s %s, %s, HP %d/%d %s",
      text, fighter.name, fighter.at, fighter.hp, fighter.maxhp, note))
    if windupOf(fighter) then
      write("magenta", "\n!   " .. fighter.windup.name .. " falls on " .. table.concat(fighter.windup.hexes, ", "))
    end
  end
  for _, objective in ipairs(state.objectives) do
    write("yellow", "\n*   " .. objective.title .. (objective.progress == "" and "" or ": " .. objective.progress))
  end
  for _, coming in ipairs(state.coming) do write("magenta", "\n~   " .. coming.says) end
  if type(state.alarm) == "table" then write("orange", "\n    " .. state.alarm.says) end
  local legend = {}
  for kind, word in pairs(map.words) do
    if kinds[kind] then table.insert(legend, sign(kind) .. " " .. word) end
  end
  table.sort(legend)
  write("gray", "\n" .. table.concat(legend, ", "))
  write("gray", "\nA digit after a hex is its height. Click to move or attack.\n")
end

local function on(event, handler)
  table.insert(wulin.handlers, registerAnonymousEventHandler(event, handler))
end

on("gmcp.Char.Vitals", function()
  local vitals = gmcp.Char.Vitals
  hp:setValue(vitals.hp, vitals.maxhp, "HP " .. vitals.hp .. "/" .. vitals.maxhp)
  qi:setValue(vitals.qi, vitals.maxqi, "Qi " .. vitals.qi .. "/" .. vitals.maxqi)
end)
on("gmcp.Combat.Map", function() wulin.map = gmcp.Combat.Map; draw() end)
on("gmcp.Combat.State", function() wulin.state = gmcp.Combat.State; draw() end)
on("gmcp.Combat.End", function() wulin.map, wulin.state = nil, nil; draw() end)
on("sysUninstall", function(_, package) if package == "wulin" then remove() end end)

-- Mudlet asks for Char and Room by itself.
local function askForFights() sendGMCP('Core.Supports.Add ["Combat 1"]') end
on("sysProtocolEnabled", function(_, protocol) if protocol == "GMCP" then askForFights() end end)
on("sysInstall", function(_, package) if package == "wulin" then askForFights() end end)

-- A key that is held down, or struck twice, counts once: F8 would play round after round.
local lastWord, lastAt = "", 0
function wulin.press(word)
  local again = word == lastWord and getEpoch() - lastAt < REPEAT
  lastWord, lastAt = word, getEpoch()
  if not again then send("cb " .. word, false) end
end

for key, word in pairs(KEYS) do
  table.insert(wulin.keys, tempKey(mudlet.key[key], string.format("wulin.press(%q)", word)))
end
]]></script>
      <eventHandlerList />
    </Script>
  </ScriptPackage>
</MudletPackage>
