-- The pane that keeps a copy of all talk.
local ui = gameUI
local chat = {}
ui.parts.chat = chat

local window = "gameUI.chat"
local private, spoken, broadcast = {220, 150, 230}, {220, 220, 220}, {110, 200, 200}
local colours = {tell = private, whisper = private, group = private, say = spoken}

function chat.start()
  chat.place = ui.console(window)
  enableScrollBar(window)
  ui.on("Comm.Channel.Text", function(talk)
    ui.write(window, {140, 140, 140}, os.date("%H:%M "))
    ui.write(window, colours[talk.channel] or broadcast, talk.text .. "\n")
  end)
end
