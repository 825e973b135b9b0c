-- A stand-in for Mudlet's map and for its generic mapper, 2.1, with rooms known by their hashes.
-- It keeps the mapper's habits: a queue of all directions typed, and a trigger on "Exits:".

rooms, areas = {}, {}
local STEPS = {
  n = { 0, 1, 0 }, s = { 0, -1, 0 }, e = { 1, 0, 0 }, w = { -1, 0, 0 }, u = { 0, 0, 1 }, d = { 0, 0, -1 },
  ne = { 1, 1, 0 }, sw = { -1, -1, 0 }, nw = { -1, 1, 0 }, se = { 1, -1, 0 }, ["in"] = { 0, 0, 0 }, out = { 0, 0, 0 },
}
local BACK = { n = "s", e = "w", ne = "sw", nw = "se", u = "d", ["in"] = "out" }
for _, way in ipairs({ "n", "e", "ne", "nw", "u", "in" }) do BACK[BACK[way]] = way end
local SHORT = {
  north = "n", south = "s", east = "e", west = "w", up = "u", down = "d",
  northeast = "ne", northwest = "nw", southeast = "se", southwest = "sw",
}

local function direction(word) return SHORT[word] or STEPS[word] and word end

function createRoomID() return #rooms + 1 end
function addRoom(id) assert(not rooms[id]); rooms[id] = { exits = {}, stubs = {} } end
function getRoomArea(id) return rooms[id].area end
function setRoomArea(id, area) assert(areas[area]); rooms[id].area = area end
function setRoomName(id, ...) takes("string", ...); rooms[id].name = ... end
function setRoomIDbyHash(id, ...) takes("string", ...); rooms[id].hash = ... end
function getRoomCoordinates(id) return unpack(rooms[id].at) end
function setRoomCoordinates(id, ...) takes("integer integer integer", ...); rooms[id].at = { ... } end
function setExitStub(id, way, set) takes("boolean", set); rooms[id].stubs[assert(direction(way))] = set end

function addSpecialExit(from, to, command)
  assert(rooms[to] and not command:find("^script:"), "a speedwalk would run that as Lua")
  rooms[from].exits[command] = to
end

function addAreaName(name)
  assert(not getAreaTable()[name] and not name:find('["\\<]'), "`map rooms` would put that in Lua")
  table.insert(areas, name)
  return #areas
end

function getAreaTable()
  local ids = {}
  for id, name in ipairs(areas) do ids[name] = id end
  return ids
end

function getRoomIDbyHash(hash)
  takes("string", hash)
  for id, room in ipairs(rooms) do
    if room.hash == hash then return id end
  end
  return -1
end

-- Its answer is counted from 0.
function getRoomsByPosition(area, ...)
  local found, count = {}, 0
  for id, room in ipairs(rooms) do
    if room.area == area and table.concat(room.at, " ") == table.concat({ ... }, " ") then
      found[count], count = id, count + 1
    end
  end
  return found
end

triggers = { ["English Trigger Group"] = true }
function isActive(name, kind) assert(kind == "trigger"); return triggers[name] and 1 or 0 end
function enableTrigger(name) assert(triggers[name] ~= nil); triggers[name] = true end
function disableTrigger(name) assert(triggers[name] ~= nil); triggers[name] = false end

function readLine(line)
  local exits = triggers["English Trigger Group"] and line:match("Exits:%s*(.*)")
  if exits then raiseEvent("onNewRoom", exits) end
end

function centerview(id) seen.centred = assert(rooms[id]).name end

map = { prompt = {}, save = { prompt_pattern = {} }, character = "", arrivals = 0 }
local map = map
local queue, atRandom, isPortal = {}, false, false

function map.make_prompt_pattern(pattern) map.save.prompt_pattern[map.character] = pattern end

local function findMe()
  queue = {}
  local found = getRoomIDbyHash(map.prompt.hash)
  if found > 0 then map.currentRoom = found end
end

local function addRoomToward(way, exits)
  assert(not map.currentName:find("<"), "the mapper would read colours in its name")
  local id, here, step = createRoomID(), rooms[map.currentRoom], STEPS[way]
  addRoom(id)
  setRoomArea(id, here.area)
  setRoomName(id, map.currentName)
  setRoomIDbyHash(id, map.prompt.hash)
  setRoomCoordinates(id, here.at[1] + step[1], here.at[2] + step[2], here.at[3] + step[3])
  for word in exits:gmatch("%a+") do
    if direction(word) then setExitStub(id, word, true) end
  end
  return id
end

local function link(way, exits)
  local from, to = map.currentRoom, getRoomIDbyHash(map.prompt.hash)
  if to < 0 then to = addRoomToward(way, exits) end
  rooms[from].exits[way] = to
  if rooms[to].stubs[BACK[way]] then rooms[to].exits[BACK[way]] = from end
  map.currentRoom = to
end

function map.start_mapping()
  assert(map.currentName and map.currentRoom, "it would ask for the name of an area")
  map.mapping, queue = true, {}
end

local function typed(_, line)
  queue[#queue + 1] = direction(line:lower())
  if map.mapping and line:find("enter %a") then isPortal = true end
end

registerAnonymousEventHandler("sysDataSendRequest", typed)
registerAnonymousEventHandler("onForcedMove", typed)
registerAnonymousEventHandler("onRandomMove", function() queue, atRandom = {}, true end)
registerAnonymousEventHandler("onNewRoom", function(_, exits)
  map.currentName = assert(map.prompt.room, "the mapper would take some line of text for a name")
  exits, map.arrivals = assert(map.prompt.exits or exits), map.arrivals + 1
  local way = table.remove(queue, 1)
  if way and map.mapping and not isPortal then link(way, exits) elseif way or atRandom then findMe() end
  map.prompt.room, map.prompt.exits, isPortal = nil, nil, false
end)
