-- The scene of ../bullets in LÖVE, at its best: positions in a C array, and every sprite in one batch.
local ffi = require("ffi")

local WIDTH, HEIGHT, COUNT, TICK = 1280, 720, 2000, 1 / 120
local state = ffi.new("float[?][4]", COUNT) -- x, y, and their speeds
local sky, sprites, target
local hits, behind, due = 0, 0, 0

local function image(width, height, colour_at)
  local data = love.image.newImageData(width, height)
  data:mapPixel(colour_at)
  return love.graphics.newImage(data)
end

function love.load()
  for index = 0, COUNT - 1 do
    local bullet, random = state[index], love.math.random
    bullet[0], bullet[1] = random() * WIDTH, random() * HEIGHT
    bullet[2], bullet[3] = random() * 400 - 200, random() * 400 - 200
  end
  sky = image(WIDTH, HEIGHT, function(_, y) return 0.1 + 0.4 * y / HEIGHT, 0.1, 0.35 + 0.25 * y / HEIGHT, 1 end)
  local disc = image(24, 24, function(x, y)
    local from_edge = 12 - math.sqrt((x + 0.5 - 12) ^ 2 + (y + 0.5 - 12) ^ 2)
    return 1, 0.8, 0.3, math.min(math.max(from_edge / 4, 0), 1)
  end)
  sprites = love.graphics.newSpriteBatch(disc, COUNT, "stream")
  target = love.graphics.newCanvas()
  love.graphics.setNewFont(32)
end

local function tick()
  for index = 0, COUNT - 1 do
    local bullet = state[index]
    bullet[0] = (bullet[0] + bullet[2] * TICK) % WIDTH
    bullet[1] = (bullet[1] + bullet[3] * TICK) % HEIGHT
    if (bullet[0] - WIDTH / 2) ^ 2 + (bullet[1] - HEIGHT / 2) ^ 2 <= 64 then hits = hits + 1 end
  end
end

function love.update(seconds)
  behind = behind + math.min(seconds, 0.1)
  for _ = 1, math.floor(behind / TICK) do tick() end
  behind = behind % TICK
end

local function cover_with(picture)
  love.graphics.setBlendMode("replace")
  love.graphics.draw(picture)
  love.graphics.setBlendMode("alpha")
end

function love.draw()
  sprites:clear()
  for index = 0, COUNT - 1 do sprites:add(state[index][0], state[index][1], 0, 1, 1, 12, 12) end
  target:renderTo(function()
    cover_with(sky)
    love.graphics.draw(sprites)
    love.graphics.print("Hits " .. hits, 24, 16)
  end)
  cover_with(target)

  local now = love.timer.getTime()
  due = math.max(due + 1 / 60, now)
  love.timer.sleep(due - now)
end
