//! A long file, which is read in pieces, reads as it would whole.

use crate::{parse, read};

const COUNT: usize = 1200;

/// Long comments make it long, and leave it quick to build.
fn remark() -> String {
    format!("# {}\n", "[[zone]], ] ".repeat(25))
}

fn with_headers() -> String {
    let item = |n: usize| {
        let zone = ["[[zone]]", " [[ 'zone' ]]"][n % 2];
        format!(
            "{}{zone}\nname = \"\"\"z{n}\\\n[[cue]]\"\"\"\nx = [\n{n},\n9999]\n[[cue]]\nname = 'c{n}'\nfov = 9\n[zone.shake]\nradius = {n}\n",
            remark()
        )
    };
    format!("[runner]\n{}[lens]\nfov = 50\n", (0..COUNT).map(item).collect::<String>())
}

fn inline() -> String {
    let zones = (0..COUNT).map(|n| {
        format!("{{ name = \"z{n}[[cue]]\", x = [{n}, 9999], shake = {{ radius = {n} }} }}, {}", remark())
    });
    let cues = (0..COUNT).map(|n| format!("{}{{ name = 'c{n}', fov = 9 }}", remark()));
    format!(
        "runner = {{}}\nzone = [{}]\ncue = [{}]\nlens.fov = 50\n",
        zones.collect::<String>(),
        cues.collect::<Vec<_>>().join(",")
    )
}

#[test]
fn every_item_keeps_its_place_and_its_own_tables() {
    let short: String =
        inline().lines().map(|line| line.split('#').next().unwrap().to_owned() + "\n").collect();
    assert!(short.len() < 128 << 10, "{}", short.len());
    for long in [with_headers(), inline()] {
        assert!(read(&long).to_toml() == read(&short).to_toml());
    }
}

#[test]
fn a_fault_or_a_remark_has_its_own_line() {
    for long in [with_headers(), inline()] {
        let line = long[..long.find("radius = 1100").unwrap()].matches('\n').count() + 1;
        for (fault, words) in [
            ("radiu = 1", "zone.1100.shake.radiu"),
            ("radius = -1", "found -1"),
            ("radius = = 1", "not valid TOML"),
        ] {
            let error = parse(&long.replace("radius = 1100", fault)).unwrap_err();
            assert!(error.line() == Some(line) && error.message().contains(words), "{error}");
        }
        let notes = read(&long.replace("radius = 1100", "radius = [[0, 0, -9], [1, 0]]")).notes();
        assert_eq!(notes.iter().map(|note| note.line()).collect::<Vec<_>>(), [Some(line)]);
        for twice in ["[runner]", "[zone]", "[[lens]]"] {
            let error = parse(&format!("{long}{twice}\n")).unwrap_err();
            assert!(
                error.line() == Some(long.lines().count() + 1) && error.message().contains("not valid TOML"),
                "{error}"
            );
        }
    }
    assert!(parse(&(inline() + "[[zone]]\nname = 'more'")).unwrap_err().message().contains("not valid TOML"));
}
