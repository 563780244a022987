-- LÖVE has to draw the hero where Gentlecam says. Its folder also holds the module, the header and flat.toml.
local gentlecam = require("gentlecam").load("gentlecam_c", love.filesystem.read("gentlecam_ffi.h"))

local function hooks_are_called()
  local walled = gentlecam.director("orbit = {}\nocclusion = {}\nzone = [{ name = 'a', custom.tag = 7 }]", "y_up", "walled.toml")
  local tag, shot
  local hooks = {
    sphere_cast = function() return 2 end,
    custom = function(given) tag = given end,
    adjust = function(stage, pose)
      if stage == gentlecam.lib.GENTLECAM_STAGE_EFFECTS then pose.position.z = 9 end
    end,
  }
  for _ = 1, 500 do shot = walled:step({ dt = 0.01 }, hooks) end
  local at = shot.steady_pose.position
  local distance = math.sqrt(at.x ^ 2 + at.y ^ 2)
  assert(distance > 1.9 and distance <= 2, distance)
  assert(tag == 7)
  assert(walled:step({ dt = 0.01 }, { adjust = hooks.adjust }).pose.position.z == 9)
  hooks.sphere_cast = function() error("no physics") end
  assert(select(2, pcall(walled.step, walled, { dt = 0.01 }, hooks)):find("no physics"))
end

function love.load()
  hooks_are_called()
  local director, heard, shot = gentlecam.director(love.filesystem.read("flat.toml"), "y_down_2d", "flat.toml"), {}
  for frame = 0, 179 do
    local x, y = 2 * frame, 100 + 20 * math.sin(frame / 9)
    shot = director:step({ position = { x, y }, dt = 1 / 60, real_dt = 1 / 60, aspect = 800 / 450, motion = "air" })
    love.graphics.origin()
    love.graphics.applyTransform(gentlecam.love_transform(shot, 800, 450))
    local across, down = love.graphics.transformPoint(x, y)
    local right, up = director:world_to_screen(x, y)
    assert(math.abs(across - 800 * right) < 0.1 and math.abs(down - 450 * (1 - up)) < 0.1, frame)
    for _, event in ipairs(director.events) do heard[#heard + 1] = event.kind .. " " .. event.name end
  end
  assert(table.concat(heard) == "enter slope")
  assert(math.abs(shot.ortho_height - 120) < 0.1 and math.abs(math.abs(gentlecam.roll(shot)) - math.rad(25)) < 1e-3)

  local handle = director:start_cue("slow")
  director:call("director_stop_cue", handle)
  director:step({ position = { 0, 0 }, dt = 0.01, members = { { { 1, 2 }, 3, 1 } }, targets = { { 1, { 4, 5 } } } })
  assert(select(2, pcall(director.step, director, { dt = 0 / 0 })):find("dt"))
  assert(select(2, pcall(gentlecam.director, "[runner]\ndistance = -1", nil, "bad.toml")):find("bad.toml:2"))
  print("LÖVE agrees")
  love.event.quit(0)
end
