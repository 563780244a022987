//! Checking each value against its type and range, so that an error can name the very number.

use gentlecam::__settings::quantities::{ANY_COORDINATE, SECONDS};

use crate::FORMAT;
use crate::error::{Error, ErrorKind};
use crate::nearest::nearest;
use crate::schema::{Kind, Quantity};
use crate::tree::{Node, Step};

const CURVE_KEY: &str = "[seconds, value], [seconds, value, slope] or [seconds, value, \"eased\"]";

impl Error {
    /// Completes `must be`.
    pub(crate) fn describe(&mut self, kind: Kind) -> &mut Self {
        match kind {
            Kind::Format => self.count(FORMAT as usize),
            Kind::Number(quantity) => self.say("a number from ").range(quantity),
            Kind::Signed => self.say("a whole number from -2147483648 to 2147483647"),
            Kind::Unsigned => self.say("a whole number from 0 to 4294967295"),
            Kind::Bool => self.say("true or false"),
            Kind::Name => self.say("text that is not empty and has no control characters"),
            Kind::Reference(list) => self.say("the name of a ").say(list),
            Kind::References(list) => self.say("a list of one or more names, each of a ").say(list),
            Kind::Choice(words) => self.either(words),
            Kind::Choices(words) => self.say("a list of one or more of ").either(words),
            Kind::Numbers(count, _) => self.say("a list of ").count(count).say(" numbers"),
            Kind::Span(_) => self.say("a list of two numbers, [low, high]"),
            Kind::Points(size) => self.say("a list of points, each a list of ").count(size).say(" numbers"),
            Kind::Curve(_) => self.say("a number, or a curve: a list of one or more [seconds, value] keys"),
            Kind::CurveKey(_) => self.say("a key of a curve: ").say(CURVE_KEY),
            Kind::Curves(_) => self.say("a list of 2 numbers or curves"),
            Kind::Axes(table) => self
                .say("a list of ")
                .count(table.fields().count())
                .say(" numbers or curves, or a table of one or more, such as { y = 0.5 }"),
            Kind::Table(_) => {
                self.say("one table, with its header in single brackets or written { key = value }")
            }
            Kind::Tables(_) => self.say("a list of tables, each with its header in [[double brackets]]"),
        }
    }

    fn range(&mut self, quantity: &Quantity) -> &mut Self {
        self.say(quantity.range).say(if quantity.unit.is_empty() { "" } else { " " }).say(quantity.unit)
    }
}

/// Checks `node`, which is somewhere in `root`, and all that it holds.
pub(crate) fn conform(root: Node<'_>, node: Node<'_>) -> Result<(), Error> {
    if !has_shape(node) {
        return Err(*Error::about(ErrorKind::Type, root, node).say("must be ").describe(node.kind()));
    }
    match node.kind() {
        Kind::Number(quantity) | Kind::Curve(quantity) if !node.is_list() => in_range(root, node, quantity),
        Kind::Choice(words) => is_choice(root, node, words),
        Kind::CurveKey(quantity) => curve_key(root, node, quantity),
        _ => {
            node.children().try_for_each(|(_, child)| conform(root, child))?;
            is_whole(root, node)
        }
    }
}

fn has_shape(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::Format => node.integer() == Some(FORMAT.into()),
        Kind::Number(_) => node.number().is_some(),
        Kind::Signed => node.integer().is_some_and(|integer| i32::try_from(integer).is_ok()),
        Kind::Unsigned => node.integer().is_some_and(|integer| u32::try_from(integer).is_ok()),
        Kind::Bool => node.boolean().is_some(),
        Kind::Name => node.text().is_some_and(|name| !name.is_empty() && !name.chars().any(char::is_control)),
        Kind::Reference(_) | Kind::Choice(_) => node.text().is_some(),
        Kind::Choices(_) | Kind::References(_) => node.count() > 0,
        Kind::Numbers(count, _) => node.count() == count,
        Kind::Span(_) | Kind::Curves(_) => node.count() == 2,
        Kind::Points(_) | Kind::Tables(_) => node.is_list(),
        Kind::Curve(_) => node.number().is_some() || node.count() > 0,
        Kind::CurveKey(_) => matches!(node.count(), 2 | 3),
        Kind::Axes(table) => node.count() == table.fields().count() || node.entries().next().is_some(),
        Kind::Table(_) => node.is_table(),
    }
}

fn in_range(root: Node<'_>, node: Node<'_>, quantity: &'static Quantity) -> Result<(), Error> {
    let kind = match node.number() {
        Some(number) if quantity.low <= number && number <= quantity.high => return Ok(()),
        Some(number) if quantity.may_be_unbounded && number.is_infinite() => return Ok(()),
        Some(_) => ErrorKind::Range,
        None => ErrorKind::Type,
    };
    Err(*Error::about(kind, root, node).say("must be ").describe(Kind::Number(quantity)))
}

fn is_choice(root: Node<'_>, node: Node<'_>, words: &[&str]) -> Result<(), Error> {
    let text = node.text().unwrap_or("");
    if words.contains(&text) {
        return Ok(());
    }
    let mut error = Error::about(ErrorKind::UnknownName, root, node);
    error.say("must be ").either(words).say(", not ").quote(text);
    if let Some(guess) = nearest(text, words.iter().copied()).filter(|guess| guess.is_close) {
        error.suggest(guess.word);
    }
    Err(error)
}

fn curve_key(root: Node<'_>, key: Node<'_>, quantity: &'static Quantity) -> Result<(), Error> {
    for (index, (item, quantity)) in key.items().zip([&SECONDS, quantity, &ANY_COORDINATE]).enumerate() {
        match item.text() {
            Some(_) if index == 2 => is_choice(root, item, &["linear", "eased"])?,
            _ => in_range(root, item, quantity)?,
        }
    }
    Ok(())
}

/// The rules about a list or a table as a whole.
fn is_whole(root: Node<'_>, node: Node<'_>) -> Result<(), Error> {
    let out_of_order = |node, words| Err(*Error::about(ErrorKind::Range, root, node).say(words));
    match node.kind() {
        Kind::Span(_) => match node.numbers() {
            Some([low, high]) if low <= high && low < f32::INFINITY && high > f32::NEG_INFINITY => Ok(()),
            _ => out_of_order(node, "must run from low to high"),
        },
        Kind::Curve(_) => {
            let time = |key: Node<'_>| key.item(0).and_then(Node::number);
            match node.items().zip(node.items().skip(1)).find(|&(before, key)| time(key) <= time(before)) {
                Some((_, key)) => out_of_order(key, "must be later than the key before it"),
                None => Ok(()),
            }
        }
        Kind::Table(table) => {
            match table.fields().find(|field| field.is_required && node.get(field.name).is_none()) {
                Some(field) => Err(*Error::about(ErrorKind::Missing, root, node)
                    .step(Step::Key(field.name))
                    .say("is missing; it must be ")
                    .describe(field.kind)),
                None => Ok(()),
            }
        }
        _ => Ok(()),
    }
}
