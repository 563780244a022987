# Godot's cameras have to show the hero where Gentlecam says, with a roll and a zoom.
extends SceneTree

var faults := []
var heard := []


func _idle(_delta):
	# It takes effect after this frame, also if a script fails.
	quit()
	root.set_size(Vector2(800, 450))
	deep()
	flat()
	steered()
	print(faults if faults else "Godot agrees")


func rig(camera, hero, file):
	root.add_child(hero)
	root.add_child(camera)
	camera.make_current()
	var node = preload("res://gentlecam/gentle_camera.gd").new()
	node.scene_file = file
	node.hero = hero.get_path()
	camera.add_child(node)
	node.connect("happened", self, "hear")
	return node


func hear(kind, item):
	heard.append([kind, item])


func require(holds, what):
	if not holds and not what in faults:
		faults.append(what)


func agrees(pixel, ours):
	return pixel.distance_to(Vector2(ours.x, 1 - ours.y) * root.get_visible_rect().size) < 0.1


func deep():
	var camera = Camera.new()
	var hero = Spatial.new()
	var node = rig(camera, hero, "res://deep.toml")
	node.director.start_cue("zoom")
	for frame in 180:
		hero.translation = Vector3(frame / 20.0, 1 + cos(frame / 9.0) / 2, sin(frame / 30.0))
		node.step(1 / 60.0, 1 / 60.0)
		require(agrees(camera.unproject_position(hero.translation), node.director.world_to_screen(hero.translation)), "3D")
	require(abs(camera.fov - 35) < 0.01, "3D zoom")


func sphere_cast(_from, _to, _radius):
	return 2


func steered():
	var camera = Camera.new()
	var node = rig(camera, Spatial.new(), "res://deep.toml")
	node.director.open("orbit.elevation = 0\ncontrol = {}\nocclusion = {}", "steered.toml", 0)
	node.caster = self
	node.input.stick = Vector2(0.5, 0)
	for frame in 200:
		node.step(0.01, 0.01)
		node.input.stick *= int(frame < 100)
	require(camera.translation.distance_to(Vector3(0, 0, 2)) < 0.1, "stick and casts")
	node.director.open("aim.position = [0, 0, 0]\nfollow = 2", "aimed.toml", 0)
	node.input.targets = [Vector3.UP, Vector3(9, 0, 0)]
	node.step(0.01, 0.01)
	require(camera.transform.basis.z.distance_to(Vector3.LEFT) < 0.001, "targets")


func flat():
	var camera = Camera2D.new()
	var hero = Node2D.new()
	var node = rig(camera, hero, "res://flat.toml")
	for frame in 180:
		hero.position = Vector2(2 * frame, 100 + 20 * sin(frame / 9.0))
		node.step(1 / 60.0, 1 / 60.0)
		var ours = node.director.world_to_screen(Vector3(hero.position.x, hero.position.y, 0))
		require(agrees(hero.get_global_transform_with_canvas().origin, ours), "2D")
	require(abs(abs(camera.rotation_degrees) - 25) < 0.1, "2D roll")
	require(heard == [[node.EventKind.ENTER, "slope"]], "events")

	node.director.start_cue("slow")
	node.step(0.01, 0.01)
	require(Engine.time_scale == 0.25, "bullet time")
	hero.free()
	node.step(0.0025, 0.01)
	require(Engine.time_scale == 1, "bullet time without a hero")
