//! Writes the statements that read each part of a layout.

use super::names::{self, rust_name, variant_name};
use super::{Code, Kind, Reading};
use crate::format::{Count, Field, Operator, Part};

/// Rust prints no longer tuple.
const MOST_IN_A_TUPLE: usize = 12;

impl Reading {
    /// `None` for a layout that needs more thought, such as one with a count that no line prints.
    pub(super) fn code(&self) -> Option<Code> {
        let mut writer = Writer {
            reading: self,
            lines: Vec::new(),
            types: String::new(),
            names: names::in_layout(&self.parts),
        };
        let values = match &self.parts[..] {
            [first @ Part::Line(fields), Part::Block(count, body)]
                if self.has_tests && fields.len() == 1 =>
            {
                writer.parts(std::slice::from_ref(first), 1)?;
                writer.open_loop(count, body, 1)?;
                let values = writer.parts(body, 2)?;
                writer.add(2, "{call}");
                writer.add(1, "}");
                values
            }
            parts => {
                let values = writer.parts(parts, 1)?;
                writer.add(1, "{call}");
                values
            }
        };
        let each =
            |piece: fn(&Value) -> String| values.iter().map(piece).collect::<Vec<_>>().join(", ");
        Some(Code {
            parameters: each(|value| match value.item_type() {
                Some(item) => format!("{}: &[{item}]", value.name),
                None => format!("{}: {}", value.name, value.rust_type),
            }),
            shown: each(|value| format!("{{{}:?}}", value.name)),
            arguments: each(|value| {
                format!("{}{}", if value.item_type().is_some() { "&" } else { "" }, value.name)
            }),
            statements: writer.lines.join("\n"),
            types: writer.types,
        })
    }
}

/// A variable of the code.
struct Value {
    name: String,
    rust_type: String,
}

impl Value {
    fn item_type(&self) -> Option<&str> {
        self.rust_type.strip_prefix("Vec<")?.strip_suffix('>')
    }
}

struct Writer<'a> {
    reading: &'a Reading,
    lines: Vec<String>,
    types: String,
    /// Those of the layout, and then those that the code has added.
    names: Vec<String>,
}

impl Writer<'_> {
    fn add(&mut self, depth: usize, line: &str) {
        self.lines.push("    ".repeat(depth) + line);
    }

    fn kind(&self, name: &str) -> Kind {
        self.reading
            .kinds
            .iter()
            .find(|(own, _)| own == name)
            .map_or(Kind::Number, |(_, kind)| *kind)
    }

    fn rust_type(&self, name: &str) -> &'static str {
        match self.kind(name) {
            Kind::Word => "Vec<u8>",
            Kind::Real => "f64",
            _ if names::is_count(name, &self.reading.parts) => "usize",
            Kind::WideNumber => "i128",
            Kind::Number => "i64",
        }
    }

    /// A variable for this name of the code's own.
    fn new_name(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_string();
        while self.names.contains(&name) {
            name.push('_');
        }
        self.names.push(name.clone());
        rust_name(&name, &self.names)
    }

    /// Returns the variables that it leaves.
    fn parts(&mut self, parts: &[Part], depth: usize) -> Option<Vec<Value>> {
        let mut values: Vec<Value> = Vec::new();
        for part in parts {
            match part {
                Part::Line(fields) => values.extend(self.fields(fields, depth)?),
                Part::Block(count, body) => values.push(self.block(count, body, depth)?),
                Part::Choice(choices) => values.push(self.choice(choices, depth)?),
            }
        }
        let is_repeated = |(place, value): (usize, &Value)| {
            values[..place].iter().any(|it| it.name == value.name)
        };
        (!values.iter().enumerate().any(is_repeated)).then_some(values)
    }

    fn fields(&mut self, fields: &[Field], depth: usize) -> Option<Vec<Value>> {
        let mut values = Vec::new();
        for field in fields {
            let (name, count) = match field {
                Field::Literal(_) => {
                    self.add(depth, "input.read_bytes();");
                    continue;
                }
                Field::Value(name) => (name, None),
                Field::List(name, count) => (name, Some(count)),
            };
            values.push(self.read(name, count, depth)?);
        }
        Some(values)
    }

    fn read(&mut self, name: &str, count: Option<&Count>, depth: usize) -> Option<Value> {
        let (item, is_word) = (self.rust_type(name), self.kind(name) == Kind::Word);
        let call = match (count, is_word) {
            (None, false) => "input.read()".into(),
            (None, true) => "input.read_bytes()".into(),
            (Some(count), false) => format!("input.read_vec({})", self.count(count, false)?),
            (Some(count), true) => {
                format!("(0..{}).map(|_| input.read_bytes()).collect()", self.count(count, false)?)
            }
        };
        let rust_type = if count.is_some() { format!("Vec<{item}>") } else { item.into() };
        let name = rust_name(name, &self.names);
        self.add(depth, &format!("let {name}: {rust_type} = {call};"));
        Some(Value { name, rust_type })
    }

    fn open_loop(&mut self, count: &Count, body: &[Part], depth: usize) -> Option<()> {
        let count = self.count(count, false)?;
        let header = if names::uses_position(body) {
            format!("for position in 1..={count} {{")
        } else {
            format!("for _ in 0..{count} {{")
        };
        self.add(depth, &header);
        Some(())
    }

    fn block(&mut self, count: &Count, body: &[Part], depth: usize) -> Option<Value> {
        if let [Part::Line(fields)] = body {
            if let [Field::Value(name)] = &fields[..] {
                return self.read(name, Some(count), depth);
            }
        }
        let declaration = self.lines.len();
        self.open_loop(count, body, depth)?;
        let mut values = self.parts(body, depth + 1)?;
        // A list knows its own length.
        let counts = names::counts_of_whole_lists(body);
        values
            .retain(|value| counts.iter().all(|count| rust_name(count, &self.names) != value.name));
        let (names, types): (Vec<&str>, Vec<&str>) =
            values.iter().map(|it| (&it.name[..], &it.rust_type[..])).unzip();
        let (wanted, item, item_type) = match names[..] {
            [] => return None,
            _ if names.len() > MOST_IN_A_TUPLE => return None,
            ["query"] => ("queries".into(), names[0].into(), types[0].into()),
            [name] => (format!("{name}_rows"), name.into(), types[0].into()),
            _ => {
                let separator = if names.iter().all(|name| name.len() == 1) { "" } else { "_" };
                (
                    names.join(separator),
                    format!("({})", names.join(", ")),
                    format!("({})", types.join(", ")),
                )
            }
        };
        let name = self.new_name(&wanted);
        let rust_type = format!("Vec<{item_type}>");
        self.lines.insert(
            declaration,
            format!("{}let mut {name}: {rust_type} = Vec::new();", "    ".repeat(depth)),
        );
        self.add(depth + 1, &format!("{name}.push({item});"));
        self.add(depth, "}");
        Some(Value { name, rust_type })
    }

    /// Each choice must start with a word or a number of its own.
    fn choice(&mut self, choices: &[Vec<Part>], depth: usize) -> Option<Value> {
        let name = self.new_name("query");
        self.types.is_empty().then_some(())?;
        self.types = "#[derive(Debug, PartialEq)]\nenum Query {\n".into();
        self.add(depth, &format!("let {name} = match input.read::<String>().as_str() {{"));
        let mut kinds: Vec<&String> = Vec::new();
        let mut variants: Vec<String> = Vec::new();
        for choice in choices {
            let [Part::Line(first), rest @ ..] = &choice[..] else { return None };
            let [Field::Literal(kind), fields @ ..] = &first[..] else { return None };
            (!kinds.contains(&kind)).then_some(())?;
            kinds.push(kind);
            let variant = variant_name(kind, &variants);
            self.add(depth + 1, &format!("{kind:?} => {{"));
            let values = self.parts(&[&[Part::Line(fields.to_vec())], rest].concat(), depth + 2)?;
            if values.is_empty() {
                self.lines.pop();
                self.add(depth + 1, &format!("{kind:?} => Query::{variant},"));
                self.types += &format!("    {variant},\n");
            } else {
                let names: Vec<&str> = values.iter().map(|value| &value.name[..]).collect();
                let typed: Vec<String> =
                    values.iter().map(|it| format!("{}: {}", it.name, it.rust_type)).collect();
                self.add(depth + 2, &format!("Query::{variant} {{ {} }}", names.join(", ")));
                self.add(depth + 1, "}");
                self.types += &format!("    {variant} {{ {} }},\n", typed.join(", "));
            }
            variants.push(variant);
        }
        self.add(depth + 1, "kind => panic!(\"no query starts with {kind}\"),");
        self.add(depth, "};");
        self.types += "}\n\n";
        Some(Value { name, rust_type: "Query".into() })
    }

    /// An expression of type `usize`.
    fn count(&self, count: &Count, is_operand: bool) -> Option<String> {
        let (a, sign, b) = match count {
            Count::Number(number) => return Some(number.to_string()),
            Count::Name(name) if self.kind(name) == Kind::Word => {
                return Some(format!("{}.len()", rust_name(name, &self.names)))
            }
            Count::Name(name) => return Some(rust_name(name, &self.names)),
            Count::Position => return Some("position".into()),
            Count::Sum(a, b) => (a, '+', b),
            Count::Difference(a, b) => (a, '-', b),
            Count::Operation(Operator::Multiply, a, b) => (a, '*', b),
            Count::Operation(Operator::Divide, a, b) => (a, '/', b),
            Count::Operation(Operator::Power, a, b) => {
                return Some(format!(
                    "usize::pow({}, {} as u32)",
                    self.count(a, false)?,
                    self.count(b, true)?
                ))
            }
            Count::Operation(..) | Count::Unprinted => return None,
        };
        let text =
            format!("{} {sign} {}", self.count(a, "*/".contains(sign))?, self.count(b, true)?);
        Some(if is_operand { format!("({text})") } else { text })
    }
}
