-- Mudlet's own map, drawn from Room.Info, and walking by it.
local ui = gameUI
local atlas = {}
ui.parts.map = atlas

local sides = {n = "n", ne = "ne", e = "e", se = "se", s = "s", sw = "sw", w = "w", nw = "nw", u = "up", d = "down"}
-- Each ground's environment, and its colour. Mudlet keeps the numbers up to 272 for itself.
local grounds = {
  dirt = {301, 150, 116, 76}, stone = {302, 140, 140, 148}, water = {303, 60, 120, 200},
  grass = {304, 96, 164, 72}, brush = {305, 56, 116, 60}, wood = {306, 124, 88, 48},
}
-- walk is nil, or the rooms and ways that are left, with the timer that gives up.
local walk, earlierSpeedWalk

-- Rooms are found by hash, so that those which a player has drawn are left alone.
local function roomOf(num)
  local id = getRoomIDbyHash("gameUI:" .. num)
  return id > 0 and id or nil
end

-- Each sheet has coordinates of its own, and so needs an area of its own.
local function areaOf(info)
  local sheet = tostring(info.coords.sheet)
  local id = getAreaTable()[info.area]
  local name = info.area
  if id and getAreaUserData(id, "sheet") ~= sheet then
    name = name .. " (" .. sheet .. ")"
    id = getAreaTable()[name]
  end
  if not id then
    id = addAreaName(name)
    setAreaUserData(id, "sheet", sheet)
  end
  return id
end

-- connect joins a room to those of its neighbours that have been visited.
local function connect(id)
  for way, num in (getRoomUserData(id, "exits") or ""):gmatch("([^=;]+)=(%d+)") do
    local to = roomOf(num)
    if sides[way] then setExitStub(id, sides[way], not to) end
    if to and sides[way] then
      setExit(id, to, sides[way])
    elseif to then
      addSpecialExit(id, to, way)
    end
  end
end

local function record(info)
  local id = roomOf(info.num)
  if not id then
    id = createRoomID()
    addRoom(id)
    setRoomIDbyHash(id, "gameUI:" .. info.num)
  end
  setRoomName(id, info.name)
  setRoomArea(id, areaOf(info))
  setRoomCoordinates(id, info.coords.x, 0 - info.coords.y, info.coords.z)
  setRoomEnv(id, (grounds[info.environment] or grounds.dirt)[1])
  local exits = {}
  for way, num in pairs(info.exits) do exits[#exits + 1] = way .. "=" .. num end
  setRoomUserData(id, "exits", table.concat(exits, ";"))
  connect(id)
  for way, num in pairs(info.exits) do
    if roomOf(num) then connect(roomOf(num)) end
    local side = sides[way]
    if side and info.passages[way] == "closed" then
      setDoor(id, side, 2)
    elseif side and getDoors(id)[side] then
      setDoor(id, side, 1)
    end
  end
  return id
end

-- go takes an exit as it needs to be taken: on foot, by climbing, or by opening its door.
function ui.go(way)
  local passage = (ui.latest("Room.Info").passages or {})[way]
  if passage == "closed" then send("open " .. way) end
  send(passage == "climb" and "climb " .. way or way)
end

local function stopWalking()
  if walk and walk.timer then killTimer(walk.timer) end
  walk = nil
end

-- A step is taken only once the last has arrived, so a failed climb ends the walk.
local function step(here)
  if walk.timer then killTimer(walk.timer) end
  local way = table.remove(walk.ways, 1)
  walk.from, walk.to = here, tonumber(table.remove(walk.rooms, 1))
  walk.timer = tempTimer(5, function() walk = nil end)
  ui.go(way == "up" and "u" or way == "down" and "d" or way)
end

local function arrive(info)
  local from, here = atlas.here, record(info)
  atlas.here = here
  if from and roomExists(from) then connect(from) end
  centerview(here)
  if not walk or here == walk.from then return end
  if here == walk.to and #walk.ways > 0 then step(here) else stopWalking() end
end

local function speedWalk()
  stopWalking()
  if #speedWalkDir == 0 then return end
  walk = {ways = {unpack(speedWalkDir)}, rooms = {unpack(speedWalkPath)}}
  step(atlas.here)
end

function atlas.start()
  -- The bundled mapper would draw on the same map. It comes back when the profile is next opened without this package.
  for _, id in ipairs(type(map) == "table" and map.registeredEvents or {}) do killAnonymousEventHandler(id) end
  mudlet.mapper_script = true
  earlierSpeedWalk, doSpeedWalk = doSpeedWalk, speedWalk
  ui.on("Room.Info", function(info)
    for _, ground in pairs(grounds) do setCustomEnvColor(ground[1], ground[2], ground[3], ground[4], 255) end
    arrive(info)
  end)
end

function atlas.stop()
  stopWalking()
  doSpeedWalk = earlierSpeedWalk
end

-- If the map is already open in a window of its own, Mudlet refuses this and draws there.
function atlas.place(x, y, width, height) createMapper(x, y, width, height) end
