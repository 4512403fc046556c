-- Keys, and the gameui command. Mudlet's menus have taken Alt with most letters.
local ui = gameUI
local keys = {}
ui.parts.keys = keys

local help = [[

Number pad            walk, climb or open a door; - is up, + is down and 5 looks
Ctrl and number pad   dash
F1, F2                shield; your class's ability
F4                    next quiver
F5 to F12             use a quickslot; a bomb waits on the input line to be aimed
Double-click a room   walk there
gameui hide, show     put the panes away, or bring them back
]]

local pad = {
  ["8"] = "n", ["9"] = "ne", ["6"] = "e", ["3"] = "se", ["2"] = "s", ["1"] = "sw", ["4"] = "w", ["7"] = "nw",
  Minus = "u", Plus = "d",
}
local bound, alias = {}, nil

local function useAbility(isWanted)
  for _, ability in ipairs(ui.latest("Char.Abilities")) do
    if isWanted(ability.command) then return send(ability.command) end
  end
end

local function nextQuiver()
  local quivers = ui.latest("Char.Quivers")
  for i, quiver in ipairs(quivers) do
    if quiver.chosen then return send("quiver " .. quivers[i % #quivers + 1].kind) end
  end
end

function ui.useQuickslot(number)
  local slot = ui.latest("Char.Quickslots")[number]
  if slot and slot.kind == "bomb" then
    printCmdLine("throw " .. slot.name .. " ")
  elseif slot then
    send("use " .. number)
  end
end

function keys.start()
  local modifier = mudlet.keymodifier
  local function bind(held, key, act) bound[#bound + 1] = tempKey(held, mudlet.key[key], act) end
  for key, way in pairs(pad) do
    bind(modifier.Keypad, key, function() ui.go(way) end)
    bind(modifier.Keypad + modifier.Control, key, function() send("dash " .. way) end)
  end
  bind(modifier.Keypad, "5", function() send("look") end)
  bind(modifier.None, "F1", function() useAbility(function(command) return command == "shield" end) end)
  bind(modifier.None, "F2", function() useAbility(function(command) return command ~= "shield" and command ~= "dash" end) end)
  bind(modifier.None, "F4", nextQuiver)
  for number = 1, 8 do
    bind(modifier.None, "F" .. number + 4, function() ui.useQuickslot(number) end)
  end
  alias = tempAlias("^gameui ?(\\w*)$", function()
    local word = matches[2]
    if word ~= "hide" and word ~= "show" then return echo(help) end
    ui.hidden = word == "hide"
    ui.arrange()
  end)
end

function keys.stop()
  for _, id in ipairs(bound) do killKey(id) end
  bound = {}
  killAlias(alias)
end
