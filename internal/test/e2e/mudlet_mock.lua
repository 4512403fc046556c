-- A mock of the functions of Mudlet's that the package calls. It checks their arguments' types, and keeps what they
-- were told in the table mock. It runs the chunks that come on standard input, each after its length.
mock = {windows = {}, rooms = {}, areas = {}, hashes = {}, keys = {}, aliases = {}, timers = {}, handlers = {}, borders = {}, now = 0}
gmcp = {}
mudlet = {
  key = setmetatable({}, {__index = function(_, name)
    return assert((name:match("^%d$") or name:match("^F%d+$") or name == "Plus" or name == "Minus") and name, "no such key")
  end}),
  keymodifier = {None = 0, Control = 0x04000000, Keypad = 0x20000000},
}

-- The types are s for a string, i for a whole number, n for any number, f for a function, b for a truth value and ? for anything.
local function define(name, types, body)
  _G[name] = function(...)
    assert(select("#", ...) == #types, name .. " takes " .. #types .. " arguments")
    for i = 1, #types do
      local wanted, value = types:sub(i, i), select(i, ...)
      local fits = wanted == "?" or wanted == type(value):sub(1, 1) or wanted == "i" and type(value) == "number" and value % 1 == 0
      assert(fits, name .. " cannot take " .. tostring(value) .. " as argument " .. i)
    end
    if body then return body(...) end
  end
end

local lastID = 0
local function keep(list, value)
  lastID = lastID + 1
  list[lastID] = value
  return lastID
end

-- The link, events, keys and time.

function send(line)
  raiseEvent("sysDataSendRequest", line)
  print("send " .. line:gsub("\n", ""))
end
define("sendGMCP", "s", function(packet) print("gmcp " .. packet) end)

function raiseEvent(event, ...)
  for id = 1, lastID do
    local handler = mock.handlers[id]
    if handler and handler.event == event then handler.call(event, ...) end
  end
end

function mock.receive(name, body)
  local node, last = gmcp, name:match("[^.]+$")
  for key in name:gmatch("([^.]+)%.") do
    node[key] = node[key] or {}
    node = node[key]
  end
  node[last] = body
  raiseEvent("gmcp." .. name)
end

define("registerAnonymousEventHandler", "sf", function(event, call) return keep(mock.handlers, {event = event, call = call}) end)
define("killAnonymousEventHandler", "i", function(id) mock.handlers[id] = nil end)
define("tempKey", "i?f", function(held, key, call) return keep(mock.keys, {held = held, key = key, call = call}) end)
define("killKey", "i", function(id) mock.keys[id] = nil end)
define("tempAlias", "sf", function(_, call) return keep(mock.aliases, call) end)
define("killAlias", "i", function(id) mock.aliases[id] = nil end)
define("tempTimer", "nf", function(wait, call) return keep(mock.timers, {at = mock.now + wait, call = call}) end)
define("killTimer", "i", function(id) mock.timers[id] = nil end)
define("getEpoch", "", function() return mock.now end)
define("printCmdLine", "s", function(text) mock.input = text end)

function mock.press(held, key)
  for _, binding in pairs(mock.keys) do
    if binding.held == mudlet.keymodifier[held] and binding.key == key then return binding.call() end
  end
  error("nothing is bound to " .. key)
end

function mock.wait(seconds)
  mock.now = mock.now + seconds
  for id = 1, lastID do
    local timer = mock.timers[id]
    if timer and timer.at <= mock.now then
      mock.timers[id] = nil
      timer.call()
    end
  end
end

-- Windows.

mock.windows.main = {text = ""}
local function window(name) return assert(mock.windows[name], "there is no window " .. name) end

define("createLabel", "siiiii", function(name) mock.windows[name] = {text = "", label = true} end)
define("createMiniConsole", "siiii", function(name) mock.windows[name] = {text = "", links = {}} end)
define("createMapper", "iiii", function(_, _, width) mock.mapWidth = width end)
define("moveWindow", "snn", function(name, x) window(name).x = x end)
define("resizeWindow", "snn", function(name, width) window(name).width = width end)
define("showWindow", "s", function(name) window(name).shown = true end)
define("hideWindow", "s", function(name) window(name).shown = false end)
define("clearWindow", "s", function(name) window(name).text, window(name).links = "", {} end)
define("getMainWindowSize", "", function() return 1200, 800 end)
define("calcFontSize", "i", function() return 8, 16 end)
for name, types in pairs({
  setLabelStyleSheet = "ss", setBackgroundColor = "siiii", setFgColor = "siii", setMiniConsoleFontSize = "si", setWindowWrap = "si", enableScrollBar = "s",
}) do
  define(name, types, window)
end
for _, side in ipairs({"Right", "Bottom"}) do
  define("setBorder" .. side, "i", function(size)
    mock.borders[side] = size
    raiseEvent("sysWindowResizeEvent")
  end)
end

function echo(name, text)
  if not text then name, text = "main", name end
  window(name).text = (window(name).label and "" or window(name).text) .. text
end
define("echoLink", "ssfsb", function(name, text, call)
  echo(name, text)
  window(name).links[text] = call
end)

function mock.shows(name, text) return window("gameUI." .. name).shown and window("gameUI." .. name).text:find(text, 1, true) end

-- The map.

local function room(id) return assert(mock.rooms[id], "there is no room " .. id) end
local sides = {n = true, ne = true, e = true, se = true, s = true, sw = true, w = true, nw = true, up = true, down = true}
local function side(name) return assert(sides[name] and name, "there is no direction " .. name) end

define("createRoomID", "", function() return #mock.rooms + 1 end)
define("addRoom", "i", function(id) mock.rooms[id] = {exits = {}, stubs = {}, special = {}, doors = {}, data = {}} end)
define("roomExists", "i", function(id) return mock.rooms[id] ~= nil end)
define("setRoomIDbyHash", "is", function(id, hash) mock.hashes[hash] = id end)
define("getRoomIDbyHash", "s", function(hash) return mock.hashes[hash] or -1 end)
define("setRoomName", "is", function(id, name) room(id).name = name end)
define("setRoomArea", "ii", function(id, area) room(id).area = area end)
define("setRoomEnv", "ii", room)
define("setCustomEnvColor", "iiiii")
define("setRoomCoordinates", "iiii", function(id, ...) room(id).at = {...} end)
define("setRoomUserData", "iss", function(id, key, value) room(id).data[key] = value end)
define("getRoomUserData", "is", function(id, key) return room(id).data[key] or "" end)
define("setExit", "iis", function(id, to, way) room(id).exits[side(way)] = to end)
define("setExitStub", "isb", function(id, way, set) room(id).stubs[side(way)] = set or nil end)
define("addSpecialExit", "iis", function(id, to, command) room(id).special[command] = to end)
define("setDoor", "isi", function(id, way, state) room(id).doors[side(way)] = state end)
define("getDoors", "i", function(id) return room(id).doors end)
define("centerview", "i", function(id) mock.here = room(id) end)
define("addAreaName", "s", function(name)
  table.insert(mock.areas, {name = name})
  return #mock.areas
end)
define("getAreaTable", "", function()
  local ids = {}
  for id, area in ipairs(mock.areas) do ids[area.name] = id end
  return ids
end)
define("setAreaUserData", "iss", function(id, key, value) mock.areas[id]["." .. key] = value end)
define("getAreaUserData", "is", function(id, key) return mock.areas[id]["." .. key] end)

function mock.room(name)
  for id, each in ipairs(mock.rooms) do
    if each.name == name then return each, id end
  end
end

-- walk does what a double click on the map does, along ways that must be on it.
function mock.walk(...)
  speedWalkDir, speedWalkPath = {...}, {}
  local at = mock.here
  for i, way in ipairs(speedWalkDir) do
    speedWalkPath[i] = assert(at.exits[way] or at.special[way], at.name .. " has no exit " .. way)
    at = room(speedWalkPath[i])
  end
  doSpeedWalk()
end

io.stdout:setvbuf("line")
for length in io.lines() do
  local chunk, problem = loadstring(io.read(tonumber(length)))
  local ran, result = false, problem
  if chunk then ran, result = pcall(chunk) end
  print((ran and "done " or "error ") .. tostring(result):gsub("\n", "|"))
end
