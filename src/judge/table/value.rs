//! One cell of a Programmers table, and its Rust type.

const MAX_DEPTH: usize = 16;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Debug, PartialEq)]
pub enum Value {
    Integer(i64),
    Real(f64),
    Boolean(bool),
    Text(String),
    List(Vec<Value>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// Of the items of an empty array.
    Unknown,
    Integer,
    Real,
    Boolean,
    Text,
    List(Box<Type>),
}

impl Type {
    /// The narrowest type that holds both this one's values and `value`.
    pub fn with(self, value: &Value) -> Option<Type> {
        use Type::*;
        match (self, value) {
            (Unknown | Integer, Value::Integer(_)) => Some(Integer),
            (Unknown | Integer | Real, Value::Integer(_) | Value::Real(_)) => Some(Real),
            (Unknown | Boolean, Value::Boolean(_)) => Some(Boolean),
            (Unknown | Text, Value::Text(_)) => Some(Text),
            (Unknown, Value::List(_)) => List(Box::new(Unknown)).with(value),
            (List(item), Value::List(items)) => {
                items.iter().try_fold(*item, Type::with).map(|item| List(item.into()))
            }
            _ => None,
        }
    }

    pub fn in_rust(&self) -> String {
        match self {
            Type::Unknown | Type::Integer => "i64".into(),
            Type::Real => "f64".into(),
            Type::Boolean => "bool".into(),
            Type::Text => "String".into(),
            Type::List(item) => format!("Vec<{}>", item.in_rust()),
        }
    }

    pub fn has_reals(&self) -> bool {
        self.in_rust().contains("f64")
    }
}

/// Whether a cell is an array or in quotes.
pub fn is_enclosed(cell: &str) -> bool {
    cell.starts_with('[') || QUOTES.iter().any(|(open, _)| cell.starts_with(*open))
}

impl Value {
    /// The error completes "this cell …".
    pub fn parse(cell: &str) -> Result<Value, &'static str> {
        if !is_enclosed(cell) {
            return bare(&without_grouping(cell).unwrap_or(cell.into()));
        }
        let mut rest = cell;
        let value = read(&mut rest, 0)?;
        rest.trim().is_empty().then_some(value).ok_or("goes on after its closing bracket or quote")
    }

    /// As a solution from the table reads it.
    pub fn as_argument(&self) -> String {
        self.bracketed(false, &|text| {
            format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
        })
    }

    /// As such a solution prints it, with `{:?}`.
    pub fn as_result(&self, is_real: bool) -> String {
        self.bracketed(is_real, &|text| format!("{text:?}"))
    }

    /// With no brackets or quotes: a row of words for each innermost array.
    pub fn as_words(&self) -> String {
        let Value::List(items) = self else {
            return self.bracketed(false, &str::to_string);
        };
        let gap = if matches!(items.first(), Some(Value::List(_))) { "\n" } else { " " };
        items.iter().map(Value::as_words).collect::<Vec<String>>().join(gap)
    }

    fn bracketed(&self, is_real: bool, quote: &dyn Fn(&str) -> String) -> String {
        match self {
            Value::Integer(number) => format!("{number}{}", if is_real { ".0" } else { "" }),
            Value::Real(number) => format!("{number:?}"),
            Value::Boolean(truth) => truth.to_string(),
            Value::Text(text) => quote(text),
            Value::List(items) => {
                let items: Vec<String> =
                    items.iter().map(|item| item.bracketed(is_real, quote)).collect();
                format!("[{}]", items.join(", "))
            }
        }
    }
}

/// `150000` for `150,000`.
fn without_grouping(cell: &str) -> Option<String> {
    let groups: Vec<&str> = cell.trim_start_matches('-').split('.').next()?.split(',').collect();
    let is_grouped =
        (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    let joined = cell.replace(',', "");
    (is_grouped && !matches!(bare(&joined), Ok(Value::Text(_)))).then_some(joined)
}

/// What is neither a number nor a boolean is a string without its quotes. So is `007`.
fn bare(word: &str) -> Result<Value, &'static str> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_numeric = match digits.as_bytes() {
        [b'0', b'0'..=b'9', ..] => false,
        start => start.first().is_some_and(u8::is_ascii_digit),
    };
    if word.is_empty() {
        Err("has an empty value")
    } else if is_numeric && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        word.parse().map(Value::Integer).map_err(|_| "has an integer too large for i64")
    } else if let Some(real) = word.parse().ok().filter(|real: &f64| is_numeric && real.is_finite())
    {
        Ok(Value::Real(real))
    } else {
        Ok(word.to_ascii_lowercase().parse().map_or(Value::Text(word.into()), Value::Boolean))
    }
}

fn take(rest: &mut &str, mark: char) -> bool {
    *rest = rest.trim_start();
    rest.strip_prefix(mark).map(|after| *rest = after).is_some()
}

fn read(rest: &mut &str, depth: usize) -> Result<Value, &'static str> {
    if depth > MAX_DEPTH {
        return Err("is nested too deeply");
    } else if let Some(&(_, close)) = QUOTES.iter().find(|(open, _)| take(rest, *open)) {
        return quoted(rest, close);
    } else if !take(rest, '[') {
        let (word, after) = rest.split_at(rest.find([',', '[', ']', '"']).unwrap_or(rest.len()));
        *rest = after;
        return match word.trim() {
            word if word.contains(char::is_whitespace) => {
                Err("lacks a comma, or a string's quotes")
            }
            word => bare(word),
        };
    }
    let mut items = Vec::new();
    while !take(rest, ']') {
        if rest.is_empty() || (!items.is_empty() && !take(rest, ',')) {
            return Err("lacks a comma or a closing bracket");
        }
        items.push(read(rest, depth + 1)?);
    }
    Ok(Value::List(items))
}

/// A backslash escapes only a quote or itself.
fn quoted(rest: &mut &str, close: char) -> Result<Value, &'static str> {
    let mut text = String::new();
    let mut chars = rest.chars();
    loop {
        match chars.next().ok_or("lacks a closing quote")? {
            '\\' if chars.as_str().starts_with([close, '\\']) => text.extend(chars.next()),
            end if end == close => break,
            plain => text.push(plain),
        }
    }
    *rest = chars.as_str();
    Ok(Value::Text(text))
}
