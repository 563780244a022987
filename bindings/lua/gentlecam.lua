-- Gentlecam for LuaJIT and LÖVE. The manual's page is docs/adapters.md.
local ffi = require("ffi")

local MOST_EVENTS = 64
local gentlecam, Director = {}, {}
Director.__index = Director
local lib, refusal, event_kinds

--- Loads the library. `library` is the path or the name of gentlecam_c, and `header` the text of gentlecam_ffi.h.
function gentlecam.load(library, header)
  if lib then return gentlecam end
  ffi.cdef(header)
  lib, refusal, event_kinds = ffi.load(library), ffi.new("GentlecamError"), {}
  for name, number in header:gmatch("GENTLECAM_EVENT_KIND_([%u_]+) = (%d+)") do
    event_kinds[tonumber(number)] = name:lower()
  end
  gentlecam.lib = lib
  return gentlecam
end

local function check(status)
  if status ~= 0 then error(ffi.string(refusal.message), 3) end
end

local function constant(kind, name)
  return lib[("GENTLECAM_%s_%s"):format(kind, name:upper())]
end

-- Returns the aligned block, and the memory that has to be kept for it.
local function block(kind, size)
  local align = tonumber(lib.gentlecam_align())
  local memory = ffi.new("char[?]", size + align)
  return ffi.cast(kind, memory + (align - ffi.cast("uintptr_t", memory) % align)), memory
end

local function sized(kind, fields)
  local struct = ffi.new(kind, fields or {})
  struct.size = ffi.sizeof(kind)
  return struct
end

--- A director for the text of a scene file, whose name is for messages. The convention is "y_up" unless given.
function gentlecam.director(toml, convention, file_name)
  file_name = file_name or "scene.toml"
  local self, size = setmetatable({ events = {}, dropped_events = 0 }, Director), ffi.new("size_t[1]")
  check(lib.gentlecam_scene_parse(nil, 0, toml, #toml, file_name, size, refusal))
  self.scene, self.scene_memory = block("GentlecamScene *", size[0])
  check(lib.gentlecam_scene_parse(self.scene, size[0], toml, #toml, file_name, size, refusal))

  size = lib.gentlecam_director_size()
  self.raw, self.memory = block("GentlecamDirector *", size)
  check(lib.gentlecam_director_init(self.raw, size, constant("CONVENTION", convention or "y_up"), refusal))
  self.heard = ffi.new("GentlecamCameraEvent[?]", MOST_EVENTS)
  self.list = sized("GentlecamEventList",
    { events = self.heard, capacity = MOST_EVENTS, event_size = ffi.sizeof("GentlecamCameraEvent") })
  self.host, self.shot = sized("GentlecamHost"), sized("GentlecamShot")
  return self
end

local OPTIONAL = {
  velocity = "velocity", anchor = "anchor", facing = "facing", tangent = "tangent", real_dt = "real_dt", up = "up",
  carrier_velocity = "carrier", carrier_spin = "carrier", goal_velocity = "goal_velocity", cursor = "cursor",
}
local LISTS = {
  members = { "GentlecamMember[?]", "member_count" },
  future = { "GentlecamVec3[?]", "future_count" },
  targets = { "GentlecamNumberedTarget[?]", "target_count" },
}

-- LuaJIT has room for few callbacks, so each is made once, and serves whichever step is running.
local running, callbacks = nil, {}
local HOOKS = {
  sphere_cast = function(hook, from, to, radius, distance)
    local hit = hook(from, to, radius)
    distance[0] = hit or 0
    return hit
  end,
  custom = function(hook, tag, weight) hook(tag, weight) end,
  adjust = function(hook, stage, pose) hook(stage, pose) end,
}

-- An error must not unwind through the library.
local function callback(host, name)
  callbacks[name] = callbacks[name] or ffi.cast(ffi.typeof(host[name]), function(_, ...)
    local is_done, result = pcall(HOOKS[name], running.hooks[name], ...)
    if not is_done then running.raised = running.raised or result end
    return is_done and result and 1 or 0
  end)
  return callbacks[name]
end

local function run(director, input, hooks)
  local outer, own, host = running, { hooks = hooks }, director.host
  for name in pairs(HOOKS) do host[name] = hooks[name] and callback(host, name) or nil end
  running = own
  local status = lib.gentlecam_director_step(director.raw, director.scene, input, host, director.shot, refusal)
  running = outer
  return status, own.raised
end
-- Compiled code may not be called back.
jit.off(run)

--- Takes fields of GentlecamInput, and returns the GentlecamShot, which the next step overwrites. `hooks` may have
--- sphere_cast(from, to, radius), which returns a distance or nothing, custom(tag, weight) and adjust(stage, pose).
function Director:step(fields, hooks)
  local input = sized("GentlecamInput", { member_size = ffi.sizeof("GentlecamMember") })
  self.lists = {}
  for name, value in pairs(fields) do
    if name == "motion" then
      value = constant("MOTION", value)
    elseif OPTIONAL[name] then
      input.has = bit.bor(input.has, constant("HAS", OPTIONAL[name]))
    elseif LISTS[name] then
      input[LISTS[name][2]] = #value
      value = ffi.new(LISTS[name][1], #value, value)
      self.lists[name] = value
    end
    input[name] = value
  end
  self.events = {}
  check(lib.gentlecam_host_list_events(self.host, self.list, refusal))
  local status, raised = run(self, input, hooks or {})
  check(status)
  for index = 1, self.list.count do
    local event, name, length = self.heard[index - 1], ffi.new("const char *[1]"), ffi.new("size_t[1]")
    check(lib.gentlecam_scene_name(self.scene, event.item_kind, event.id, name, length, refusal))
    self.events[index] =
      { kind = event_kinds[event.kind], name = ffi.string(name[0], length[0]), marker = event.marker, handle = event.handle }
  end
  self.dropped_events = self.list.dropped
  if raised then error(raised, 0) end
  return self.shot
end

--- Calls gentlecam_NAME with this director, these arguments and a place for the error.
function Director:call(name, ...)
  local count, arguments = select("#", ...), { ... }
  arguments[count + 1] = refusal
  check(lib["gentlecam_" .. name](self.raw, unpack(arguments, 1, count + 1)))
end

--- Returns the cue's handle.
function Director:start_cue(name)
  local id, handle = ffi.new("uint32_t[1]"), ffi.new("uint32_t[1]")
  check(lib.gentlecam_scene_find(self.scene, lib.GENTLECAM_ITEM_KIND_CUE, name, id, refusal))
  self:call("director_start_cue", self.scene, id[0], handle)
  return handle[0]
end

--- From 0 to 1 from the bottom left, or nothing for a point behind the camera.
function Director:world_to_screen(x, y, z)
  local screen, is_in_front = ffi.new("GentlecamVec2"), ffi.new("GentlecamBool[1]")
  self:call("director_world_to_screen", ffi.new("GentlecamVec3", x, y, z or 0), screen, is_in_front)
  if is_in_front[0] ~= 0 then return screen.x, screen.y end
end

--- The turn of a 2D camera, in radians from +X towards +Y.
function gentlecam.roll(shot)
  local q = shot.pose.rotation
  return math.atan2(2 * (q.x * q.y + q.z * q.w), 1 - 2 * (q.y * q.y + q.z * q.z))
end

--- The point at Z = 0 that a 2D camera looks at. A rotating shake tilts it away from the position.
function gentlecam.centre(shot)
  local at, q = shot.pose.position, shot.pose.rotation
  local reach = 2 * at.z / (1 - 2 * (q.x * q.x + q.y * q.y))
  return at.x - reach * (q.x * q.z + q.w * q.y), at.y - reach * (q.y * q.z - q.w * q.x)
end

--- For LÖVE: what to give love.graphics.applyTransform before drawing the world.
function gentlecam.love_transform(shot, width, height)
  local zoom = height / shot.ortho_height
  return love.math.newTransform(width / 2, height / 2, -gentlecam.roll(shot), zoom, zoom, gentlecam.centre(shot))
end

return gentlecam
