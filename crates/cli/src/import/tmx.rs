//! Hands Tiled's files to the `tiled` crate, which reads only XML, as XML with nothing in it but objects. So an
//! import needs no tileset, and no tile can spoil it.

use std::collections::HashSet;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};
use serde_json::Value;

use super::map::read_text;

/// The most elements that may be open at once.
const MOST_DEPTH: usize = 64;
/// Any tile object belongs to it.
const TILESET: &str =
    r#"<tileset firstgid="1" name="" tilewidth="1" tileheight="1" tilecount="0" columns="0"/>"#;

/// The files of one map.
#[derive(Default)]
pub struct Files {
    read: HashSet<PathBuf>,
}

impl tiled::ResourceReader for Files {
    type Resource = Cursor<Vec<u8>>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        self.objects_in(path).map(Cursor::new).map_err(|error| io::Error::other(format!("{error:#}")))
    }
}

impl Files {
    fn objects_in(&mut self, path: &Path) -> Result<Vec<u8>> {
        let text = read_text(path)?;
        // The crate asks again only for a template that it has yet to finish.
        ensure!(self.read.insert(path.canonicalize()?), "the template is made from itself");
        let is_json = path.extension().is_some_and(|extension| {
            ["json", "tmj", "tj"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        });
        if !is_json {
            return without_tiles(&text);
        }
        let root: Value =
            serde_json::from_str(&text).context("this is not the JSON that the editor saves")?;
        Ok(element(if root["object"].is_object() { "template" } else { "map" }, &root).into_bytes())
    }
}

fn without_tiles(xml: &str) -> Result<Vec<u8>> {
    let (mut reader, mut writer) = (quick_xml::Reader::from_str(xml), quick_xml::Writer::new(Vec::new()));
    let (mut depth, mut is_whole) = (0, false);
    loop {
        let event = reader.read_event().map_err(|error| {
            let before = xml.as_bytes().iter().take(reader.error_position() as usize);
            anyhow::anyhow!("line {}: {error}", before.filter(|byte| **byte == b'\n').count() + 1)
        })?;
        match &event {
            Event::Eof => break,
            Event::Start(tag) if is_left_out(tag) => _ = reader.read_to_end(tag.name())?,
            Event::Empty(tag) if is_left_out(tag) => {}
            Event::Start(_) => {
                writer.write_event(event)?;
                depth += 1;
                ensure!(depth <= MOST_DEPTH, "the nesting is over the limit of {MOST_DEPTH}");
                if depth == 1 {
                    writer.get_mut().extend(TILESET.bytes());
                }
            }
            _ => {
                depth -= usize::from(matches!(event, Event::End(_)));
                is_whole |= depth == 0 && matches!(event, Event::End(_) | Event::Empty(_));
                writer.write_event(event)?;
            }
        }
    }
    ensure!(is_whole && depth == 0, "this is not the XML that the editor saves, or it is cut short");
    Ok(writer.into_inner())
}

/// The crate refuses a colour that is unset.
fn is_left_out(tag: &BytesStart) -> bool {
    let has = |key: &str, wanted: &str| {
        tag.try_get_attribute(key).ok().flatten().is_some_and(|found| found.value == wanted)
    };
    matches!(tag.name().as_ref(), "layer" | "imagelayer" | "tileset")
        || (has("type", "color") && has("value", ""))
}

/// A JSON object as the element that means the same.
fn element(tag: &str, json: &Value) -> String {
    let mut attributes = String::new();
    for (key, value) in
        json.as_object().into_iter().flatten().filter(|(key, _)| key.chars().all(char::is_alphabetic))
    {
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            Value::Bool(flag) if key == "value" => flag.to_string(),
            Value::Bool(flag) => u8::from(*flag).to_string(),
            _ => continue,
        };
        attributes += &format!(" {key}=\"{}\"", escape(text).replace('\n', "&#10;"));
    }
    format!("<{tag}{attributes}>{}</{tag}>", children(tag, json))
}

fn children(tag: &str, json: &Value) -> String {
    let list = |key: &str| json[key].as_array().into_iter().flatten();
    let mut xml = String::from(if matches!(tag, "map" | "template") { TILESET } else { "" });
    for layer in list("layers") {
        xml.extend(
            layer["type"]
                .as_str()
                .filter(|kind| ["objectgroup", "group"].contains(kind))
                .map(|kind| element(kind, layer)),
        );
    }
    xml.extend(list("objects").chain(json.get("object")).map(|object| element("object", object)));
    for shape in ["ellipse", "capsule", "point", "text"]
        .into_iter()
        .filter(|shape| json.get(shape).is_some_and(|value| value != false))
    {
        xml += &format!("<{shape}> </{shape}>");
    }
    for shape in ["polygon", "polyline"].into_iter().filter(|shape| json[shape].is_array()) {
        let points: Vec<_> = list(shape).map(|point| format!("{},{}", point["x"], point["y"])).collect();
        xml += &format!("<{shape} points=\"{}\"/>", escape(points.join(" ")));
    }
    xml.extend(list("value").map(|item| element("item", item)));
    // The members of a class have no types of their own.
    let members = json["value"].as_object().into_iter().flatten().map(|(name, value)| {
        let kind = match value {
            Value::Bool(_) => "bool",
            Value::Number(_) => "float",
            Value::Object(_) => "class",
            _ => "string",
        };
        serde_json::json!({ "name": name, "type": kind, "value": value })
    });
    let properties =
        list("properties").cloned().chain(members).filter(|own| own["type"] != "color" || own["value"] != "");
    let properties: String = properties.map(|property| element("property", &property)).collect();
    if properties.is_empty() { xml } else { format!("{xml}<properties>{properties}</properties>") }
}
