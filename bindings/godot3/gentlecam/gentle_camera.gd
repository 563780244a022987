# Put this node under a Camera or a Camera2D, and it moves its parent after the hero.
extends Node

signal happened(kind, item)

enum Motion { GROUND, WALL, ZIPLINE, HANG, AIR, JUMP, WALL_JUMP }
enum EventKind { ENTER, EXIT, HIT, MARKER, CUE_FINISHED, BLEND_FINISHED, OVERFLOW, ROOM, ROOM_SHOWN }
enum Convention { Y_UP = 0, Y_DOWN_2D = 5 }

export(String, FILE, "*.toml") var scene_file: String
export var hero: NodePath
# Any more fields of the C input, such as `motion`, `stick` or `targets`. They hold until they are changed.
var input := {}
# Something with sphere_cast(from, to, radius), which returns a distance or null.
var caster: Object
var director: Reference = preload("director.gdns").new()

var _last_ticks: int
var _time_scale := 1.0


func _ready() -> void:
	var file := File.new()
	var convention: int = Convention.Y_DOWN_2D if get_parent() is Camera2D else Convention.Y_UP
	if file.open(scene_file, File.READ) != OK:
		push_error("cannot read " + scene_file)
	set_process(file.is_open() and director.open(file.get_as_text(), scene_file, convention) != null)
	set_process_priority(100)
	_last_ticks = OS.get_ticks_usec()


func _process(delta: float) -> void:
	var ticks := OS.get_ticks_usec()
	step(delta, (ticks - _last_ticks) / 1e6)
	_last_ticks = ticks


func _exit_tree() -> void:
	_set_time_scale(1)


func step(dt: float, real_dt: float) -> void:
	var node := get_node_or_null(hero)
	var size := get_viewport().get_visible_rect().size
	var shot = null
	if node is Node2D or node is Spatial:
		input.position = node.global_transform.origin
		input.dt = dt
		input.real_dt = real_dt
		input.aspect = size.aspect()
		shot = director.step(input, caster)
	if shot == null:
		_set_time_scale(1)
		return

	var camera := get_parent()
	var pose: Transform = shot[0]
	if camera is Camera2D:
		camera.rotating = true
		camera.zoom = Vector2.ONE * shot[2] / size.y
		var roll := atan2(pose.basis.x.y, pose.basis.x.x)
		# A rotating shake also tilts the camera, which moves the point that it looks at.
		var centre := pose.origin - pose.basis.z * pose.origin.z / pose.basis.z.z
		camera.global_transform = Transform2D(roll, Vector2(centre.x, centre.y))
		camera.force_update_scroll()
	else:
		camera.global_transform = pose
		if shot[2] > 0:
			camera.set_orthogonal(shot[2], camera.near, camera.far)
		else:
			camera.set_perspective(rad2deg(shot[1]), camera.near, camera.far)
	_set_time_scale(shot[3])
	for index in range(4, shot.size(), 2):
		emit_signal("happened", int(shot[index]), shot[index + 1])


func _set_time_scale(scale: float) -> void:
	if Engine.time_scale == 1 or Engine.time_scale == _time_scale:
		Engine.time_scale = max(scale, 0.001)
		_time_scale = Engine.time_scale
