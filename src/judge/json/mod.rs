//! Reads JSON, as RFC 8259 defines it.

const MAX_DEPTH: usize = 64;

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(bytes: &[u8]) -> Result<Json, String> {
        let text = std::str::from_utf8(bytes).map_err(|_| "malformed JSON: not UTF-8")?;
        let mut reader = Reader { rest: text };
        let whole = reader.value(0).and_then(|value| {
            reader.skip_blanks();
            reader.rest.is_empty().then_some(value).ok_or("the end")
        });
        let at = text.len() - reader.rest.len();
        whole.map_err(|expected| format!("malformed JSON at byte {at}: expected {expected}"))
    }

    /// `Null` for a field that is absent. Of repeated fields the last counts.
    pub fn field(&self, name: &str) -> &Json {
        let Json::Object(fields) = self else {
            return &Json::Null;
        };
        let found = fields.iter().rev().find(|(key, _)| key == name);
        found.map_or(&Json::Null, |(_, value)| value)
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> &[Json] {
        match self {
            Json::List(items) => items,
            _ => &[],
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Json::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// The error is what was expected.
type Parsed<T> = Result<T, &'static str>;

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n']);
    }

    fn take(&mut self, word: &str) -> bool {
        let after = self.rest.strip_prefix(word);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn take_after_blanks(&mut self, word: &str) -> bool {
        self.skip_blanks();
        self.take(word)
    }

    fn next_char(&mut self) -> Parsed<char> {
        let next = self.rest.chars().next().ok_or("a closing quote")?;
        self.rest = &self.rest[next.len_utf8()..];
        Ok(next)
    }

    fn value(&mut self, depth: usize) -> Parsed<Json> {
        self.skip_blanks();
        if depth == MAX_DEPTH && self.rest.starts_with(['[', '{']) {
            Err("at most 64 levels of nesting")
        } else if self.take("[") {
            self.items("]", |reader| reader.value(depth + 1)).map(Json::List)
        } else if self.take("{") {
            self.items("}", |reader| reader.field(depth + 1)).map(Json::Object)
        } else if self.take("\"") {
            self.rest_of_text().map(Json::Text)
        } else if self.take("null") {
            Ok(Json::Null)
        } else if self.take("true") {
            Ok(Json::Bool(true))
        } else if self.take("false") {
            Ok(Json::Bool(false))
        } else {
            self.number().map(Json::Number)
        }
    }

    fn items<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.take_after_blanks(close) {
            if !items.is_empty() && !self.take(",") {
                return Err("a comma or a closing bracket");
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn field(&mut self, depth: usize) -> Parsed<(String, Json)> {
        if !self.take_after_blanks("\"") {
            return Err("a name in quotes");
        }
        let name = self.rest_of_text()?;
        if !self.take_after_blanks(":") {
            return Err("a colon");
        }
        Ok((name, self.value(depth)?))
    }

    fn number(&mut self) -> Parsed<f64> {
        let start = self.rest;
        self.take("-");
        if !self.take("0") {
            self.digits().map_err(|_| "a value")?;
        }
        if self.take(".") {
            self.digits()?;
        }
        if self.take("e") || self.take("E") {
            let _sign = self.take("+") || self.take("-");
            self.digits()?;
        }
        let written = &start[..start.len() - self.rest.len()];
        written.parse().map_err(|_| "a number")
    }

    fn digits(&mut self) -> Parsed<()> {
        let before = self.rest.len();
        self.rest = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        (self.rest.len() < before).then_some(()).ok_or("a digit")
    }

    fn rest_of_text(&mut self) -> Parsed<String> {
        let mut text = String::new();
        loop {
            match self.next_char()? {
                '"' => return Ok(text),
                '\\' => text.push(self.escape()?),
                '\0'..='\x1f' => return Err("an escape in place of a control character"),
                plain => text.push(plain),
            }
        }
    }

    fn escape(&mut self) -> Parsed<char> {
        Ok(match self.next_char()? {
            itself @ ('"' | '\\' | '/') => itself,
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => {
                let mut units = vec![self.utf16_unit()?];
                if (0xd800..0xdc00).contains(&units[0]) && self.take("\\u") {
                    units.push(self.utf16_unit()?);
                }
                let decoded = char::decode_utf16(units).next().and_then(Result::ok);
                decoded.ok_or("both halves of a surrogate pair")?
            }
            _ => return Err("a known escape"),
        })
    }

    fn utf16_unit(&mut self) -> Parsed<u16> {
        (0..4).try_fold(0, |unit, _| {
            let digit = self.next_char()?.to_digit(16).ok_or("four hex digits")?;
            Ok(unit << 4 | digit as u16)
        })
    }
}

#[cfg(test)]
mod tests;
