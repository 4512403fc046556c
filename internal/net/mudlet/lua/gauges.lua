-- The row of gauges: health, sap, GP and the foe.
local ui = gameUI
local gauges = {}
ui.parts.gauges = gauges

local order = {"hp", "mp", "mv", "foe"}
local colours = {hp = "#3f8f46", mp = "#3b74b0", mv = "#a8862f", foe = "#b0453b"}
local readings = {}
local row = {x = 0, y = 0, width = 0, height = 0}

local function label(key, layer) return "gameUI." .. key .. "." .. layer end

-- A label reads its text as HTML.
local function escaped(text)
  return (text:gsub("[&<>]", {["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;"}))
end

local function draw()
  local gap = 4
  local width = math.floor(row.width / #order) - gap
  for i, key in ipairs(order) do
    local reading = readings[key]
    local x, shown = row.x + (i - 1) * (width + gap), reading and width or 0
    local share = reading and math.max(0, math.min(1, reading.share)) or 0
    ui.put(label(key, "back"), x, row.y, shown, row.height)
    ui.put(label(key, "bar"), x, row.y, math.floor(shown * share), row.height)
    ui.put(label(key, "text"), x, row.y, shown, row.height)
    if reading then
      echo(label(key, "text"), '<p align="center" style="color: white">' .. escaped(reading.text) .. "</p>")
    end
  end
end

function gauges.start()
  for _, key in ipairs(order) do
    for _, layer in ipairs({{"back", "#24282c"}, {"bar", colours[key]}, {"text", "transparent"}}) do
      createLabel(label(key, layer[1]), 0, 0, 0, 0, 1)
      setLabelStyleSheet(label(key, layer[1]), "border-radius: 3px; background-color: " .. layer[2] .. ";")
    end
  end
  ui.on("Char.Vitals", function(vitals)
    for key, word in pairs(ui.words) do
      local now, most = vitals[key], vitals["max" .. key]
      readings[key] = most > 0 and {share = now / most, text = word .. " " .. now .. "/" .. most} or nil
    end
    draw()
  end)
  ui.on("Char.Foe", function(foe)
    readings.foe = foe.name and {share = foe.percent / 100, text = foe.name .. ": " .. foe.condition}
    draw()
  end)
end

function gauges.place(x, y, width, height)
  row = {x = x, y = y, width = width, height = height}
  draw()
end
