-- The pane of the foe, effects, quivers, quickslots and group.
local ui = gameUI
local status = {}
ui.parts.status = status

local window = "gameUI.status"
local faint, plain, good, bad, chosen = {140, 140, 140}, {220, 220, 220}, {130, 190, 240}, {240, 120, 110}, {240, 200, 90}
local effectsCameAt, timer = 0, nil

local function line(heading, entries, write)
  if #entries == 0 then return end
  ui.write(window, faint, heading .. ": ")
  for i, entry in ipairs(entries) do
    if i > 1 then ui.write(window, faint, ", ") end
    write(entry)
  end
  echo(window, "\n")
end

local function link(colour, text, act, hint)
  setFgColor(window, unpack(colour))
  echoLink(window, text, act, hint, true)
end

local function writeFoe(foe)
  local where = foe.distance and " (" .. foe.distance .. " " .. foe.direction .. ")" or ""
  ui.write(window, bad, foe.name .. where .. ", " .. foe.condition)
end

local function writeEffect(effect)
  local left = math.max(0, math.ceil(effect.left - (getEpoch() - effectsCameAt)))
  ui.write(window, effect.harmful and bad or good, effect.name .. " " .. left .. "s")
end

local function writeQuiver(quiver)
  local command = "quiver " .. quiver.kind
  local count = quiver.capacity > 0 and " " .. quiver.arrows .. "/" .. quiver.capacity or ""
  link(quiver.chosen and chosen or plain, (quiver.chosen and "*" or "") .. quiver.kind .. count, function() send(command) end, command)
end

local function writeQuickslot(slot)
  link(slot.name and plain or faint, slot.slot .. " " .. (slot.name or "empty"), function() ui.useQuickslot(slot.slot) end, "use it")
end

local function writeMember(member)
  local health = member.seen and " " .. member.hp .. "/" .. member.maxhp or ""
  ui.write(window, member.here and plain or faint, member.name .. health)
end

local function draw()
  status.stop()
  clearWindow(window)
  local foe, effects = ui.latest("Char.Foe"), ui.latest("Char.Effects")
  line("Foe", {foe.name and foe}, writeFoe)
  line("Effects", effects, writeEffect)
  line("Quivers", ui.latest("Char.Quivers"), writeQuiver)
  line("Quickslots", ui.latest("Char.Quickslots"), writeQuickslot)
  line("Group", ui.latest("Char.Group"), writeMember)
  for _, effect in ipairs(effects) do
    if not timer and effectsCameAt + effect.left > getEpoch() then timer = tempTimer(1, draw) end
  end
end

function status.start()
  status.place = ui.console(window)
  ui.on("Char.Effects", function()
    effectsCameAt = getEpoch()
    draw()
  end)
  for _, message in ipairs({"Char.Foe", "Char.Quivers", "Char.Quickslots", "Char.Group"}) do ui.on(message, draw) end
end

function status.stop()
  if timer then killTimer(timer) end
  timer = nil
end
