-- The parts of the package, and their starting and stopping.
local ui = gameUI

-- Mudlet runs these scripts again when one is edited.
if ui.stop then ui.stop() end
for _, id in ipairs(ui.lifelong or {}) do killAnonymousEventHandler(id) end

-- A part can have start(), stop(), and place(x, y, width, height), where a width of 0 hides it.
ui.parts = {}
local handlers, running = {}, false

-- on calls handle with the body of each GMCP message of that name, until the package stops.
function ui.on(message, handle)
  handlers[#handlers + 1] = registerAnonymousEventHandler("gmcp." .. message, function()
    handle(ui.latest(message))
  end)
end

-- latest is the last body of a message, or an empty table.
function ui.latest(message)
  local node = gmcp
  for key in message:gmatch("[^.]+") do node = node and node[key] end
  return node or {}
end

function ui.put(window, x, y, width, height)
  if width <= 0 then return hideWindow(window) end
  moveWindow(window, x, y)
  resizeWindow(window, width, height)
  showWindow(window)
end

-- console makes a pane of text, and returns its place function.
function ui.console(name)
  createMiniConsole(name, 0, 0, 0, 0)
  setBackgroundColor(name, 18, 20, 22, 255)
  setMiniConsoleFontSize(name, 10)
  return function(x, y, width, height)
    ui.put(name, x, y, width, height)
    setWindowWrap(name, math.max(10, math.floor(width / calcFontSize(10)) - 2))
  end
end

-- write takes text as it is. cecho and its like would read what a player said as markup.
function ui.write(window, colour, text)
  setFgColor(window, unpack(colour))
  echo(window, text)
end

local modules = '["Comm.Channel 1", "Room.Mapper 1"]'

-- Subscribing also brings every message of state afresh.
local function subscribe() sendGMCP("Core.Supports.Add " .. modules) end

function ui.start()
  if running then return end
  running = true
  for _, part in pairs(ui.parts) do part.start() end
  handlers[#handlers + 1] = registerAnonymousEventHandler("sysWindowResizeEvent", function() ui.arrange() end)
  handlers[#handlers + 1] = registerAnonymousEventHandler("sysProtocolEnabled", function(_, protocol)
    if protocol == "GMCP" then subscribe() end
  end)
  ui.arrange()
  subscribe()
end

function ui.stop()
  if not running then return end
  running = false
  for _, id in ipairs(handlers) do killAnonymousEventHandler(id) end
  handlers = {}
  ui.arrange("away")
  for _, part in pairs(ui.parts) do
    if part.stop then part.stop() end
  end
  sendGMCP("Core.Supports.Remove " .. modules)
end

ui.lifelong = {
  registerAnonymousEventHandler("sysLoadEvent", function() ui.start() end),
  registerAnonymousEventHandler("sysInstall", function(_, name)
    if name ~= ui.name then return end
    ui.start()
    echo("\nGauges, keys, chat and a map are installed. Type gameui for help.\n")
  end),
  registerAnonymousEventHandler("sysUninstall", function(_, name)
    if name ~= ui.name then return end
    ui.stop()
    for _, id in ipairs(ui.lifelong) do killAnonymousEventHandler(id) end
  end),
}
