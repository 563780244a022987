//! The triangles of a Wavefront OBJ file.

use anyhow::{Context, Result, anyhow, ensure};
use earcut::Earcut;
use earcut::utils3d::project3d_to_2d;
use tobj::{LoadError, LoadOptions, Mesh};

use crate::MAX_BYTES;

/// Cutting a polygon into triangles can take as long as the square of this.
const MAX_CORNERS: u32 = 10_000;

pub type Triangle = [[f32; 3]; 3];

pub fn read(bytes: &[u8], name: &str) -> Result<Vec<Triangle>> {
    let last_line = || bytes.split(|&byte| byte == b'\n').count();
    ensure!(
        bytes.len() <= MAX_BYTES,
        "{name}:{}: the file passes the limit of 64 MiB here; export only the collision mesh",
        last_line()
    );
    let text = gentlecam_text::decode(bytes)
        .with_context(|| format!("{name} is not whole UTF-16; save it as UTF-8"))?;
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
    let meshes =
        parse(&text).map_err(|(fault, read)| anyhow!("{name}:{}: {fault}", line_at_fault(&text[..read])))?;
    Ok(meshes.iter().flat_map(triangles).collect())
}

/// A fault comes with the number of bytes that had been read.
fn parse(text: &str) -> Result<Vec<Mesh>, (&'static str, usize)> {
    let mut rest = text.as_bytes();
    let options = LoadOptions { ignore_points: true, ignore_lines: true, ..Default::default() };
    let loaded = tobj::load_obj_buf(&mut rest, &options, |_| Ok(Default::default()));
    let at_fault = |fault| (fault, text.len() - rest.len());
    let meshes: Vec<_> =
        loaded.map_err(|error| at_fault(explain(error)))?.0.into_iter().map(|model| model.mesh).collect();
    if !meshes.iter().flat_map(|mesh| &mesh.positions).all(|number| number.abs() <= 1e9) {
        return Err(at_fault("this face has a vertex that is not finite, or is beyond 1e9"));
    }
    if meshes.iter().flat_map(|mesh| &mesh.face_arities).any(|&corners| corners > MAX_CORNERS) {
        return Err(at_fault("this face has over 10,000 corners; export the mesh as triangles"));
    }
    Ok(meshes)
}

fn explain(error: LoadError) -> &'static str {
    match error {
        LoadError::PositionParseError => "a vertex must be `v` and three numbers, such as `v 1.5 0 -2`",
        LoadError::FaceParseError | LoadError::InvalidPolygon => {
            "a face must be `f` and its vertices' numbers, such as `f 1 2 3`"
        }
        LoadError::FaceVertexOutOfBounds => "this face names a vertex that the file does not have",
        _ => "this is not a sound line of a Wavefront OBJ file",
    }
}

/// The parser names no line, and finds some faults only at the end of an object. So this finds the
/// fewest lines that it refuses, which are most often all that it read.
fn line_at_fault(text: &str) -> usize {
    let starts: Vec<_> =
        text.split_inclusive('\n').map(|line| line.as_ptr().addr() - text.as_ptr().addr()).collect();
    let is_sound = |&end: &usize| parse(&text[..end]).is_ok();
    if starts.last().is_none_or(is_sound) { starts.len() } else { starts.partition_point(is_sound) }
}

/// A polygon may be concave, as a wall with a doorway is.
fn triangles(mesh: &Mesh) -> Vec<Triangle> {
    let (points, _) = mesh.positions.as_chunks::<3>();
    let (mut corners, mut sizes) =
        (mesh.indices.iter().map(|&index| points[index as usize]), mesh.face_arities.iter());
    let (mut cutter, mut flat, mut order, mut triangles) =
        (Earcut::new(), Vec::new(), Vec::<usize>::new(), Vec::new());
    loop {
        let face: Vec<_> = corners.by_ref().take(sizes.next().map_or(3, |&size| size as usize)).collect();
        if face.is_empty() {
            return triangles;
        }
        let from_first: Vec<[f64; 3]> =
            face.iter().map(|corner| [0, 1, 2].map(|axis| f64::from(corner[axis] - face[0][axis]))).collect();
        // One with no area has no plane, and stops nothing.
        if project3d_to_2d(&from_first, face.len(), &mut flat) {
            cutter.earcut(flat.iter().copied(), &[], &mut order);
            triangles
                .extend(order.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|corner| face[corner])));
        }
    }
}
