-- Where the panes go: gauges under the text, and the map, status and chat in a column beside it.
local ui = gameUI

local gaugeHeight, gap = 24, 4
local borders = {}

-- Setting a border raises the event that calls arrange, so one that is right is left alone.
local function setBorders(right, bottom)
  if borders.right == right and borders.bottom == bottom then return end
  borders = {right = right, bottom = bottom}
  setBorderRight(right)
  setBorderBottom(bottom)
end

function ui.arrange(away)
  if away or ui.hidden then
    for _, part in pairs(ui.parts) do
      if part.place then part.place(0, 0, 0, 0) end
    end
    return setBorders(0, 0)
  end
  local width, height = getMainWindowSize()
  local column = math.floor(math.min(420, width * 0.3))
  local x, y = width - column, 0
  ui.parts.gauges.place(gap, height - gaugeHeight - gap, x - gap, gaugeHeight)
  for _, pane in ipairs({{"map", 0.42}, {"status", 0.2}, {"chat", 0.38}}) do
    local tall = math.floor(height * pane[2])
    ui.parts[pane[1]].place(x, y, column, tall - gap)
    y = y + tall
  end
  setBorders(column + gap, gaugeHeight + 2 * gap)
end
