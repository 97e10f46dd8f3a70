//! Splits a formula in TeX into atoms, and gives each spelling of a thing the same atom.

#[derive(Clone, Debug, PartialEq)]
pub enum Atom {
    Number(String),
    Name(Name),
    /// `…` stands for any dots, and `?` for anything that is not known.
    Sign(char),
    /// Typewriter text, as in `\texttt{A}`.
    Text(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name {
    pub letters: String,
    /// Each as `plain` spells it.
    pub subscripts: Vec<String>,
}

/// Each sign, and the commands and characters that mean it.
const SIGNS: [(char, &str); 18] = [
    ('≤', "le leq leqq leqslant ≦ ⩽"),
    ('≥', "ge geq geqq geqslant ≧ ⩾"),
    ('<', "lt"),
    ('>', "gt"),
    ('≠', "ne neq"),
    ('*', "cdot times · ⋅ ×"),
    ('-', "− –"),
    ('…', "dots ldots cdots dotsb dotsc vdots ddots ⋯ ⋮ :"),
    ('|', "lvert rvert vert mid"),
    ('{', "{ lbrace"),
    ('}', "} rbrace"),
    ('(', "lfloor"),
    (')', "rfloor"),
    ('∈', "in"),
    ('∑', "sum"),
    ('%', "bmod"),
    ('⇒', "implies Rightarrow Longrightarrow"),
    (' ', ", ; quad qquad enspace ~"),
];
const OWN_SIGNS: &str = "≤≥<>≠=*+-/^…|(),;.∈∑%⇒ ";
/// Commands that only change how the rest looks.
const STYLES: &str =
    "left right big Big bigl bigr displaystyle textstyle limits rm it bf ! mathrm \
                      mathit mathbf mathsf text textrm textit textbf operatorname boldsymbol bm";
const NAMES: &str = "min max ell alpha beta gamma delta lambda mu sigma theta";
const MOST_BYTES: usize = 600;
const MOST_LEVELS: usize = 20;

/// With a `Sign(' ')` for each run of blanks.
pub fn atoms_with_blanks(tex: &str) -> Vec<Atom> {
    if tex.len() > MOST_BYTES {
        return vec![Atom::Sign('?')];
    }
    let tex = tex.replace("...", "…").replace("<=", "≤").replace(">=", "≥").replace("{,}", ",");
    let mut reader = Reader { rest: &tex.replace("\\not=", "≠"), level: 0 };
    let mut atoms = Vec::new();
    while !reader.rest.is_empty() {
        reader.add_next(&mut atoms);
    }
    atoms.dedup_by(|a, b| *a == Atom::Sign(' ') && a == b);
    atoms
}

pub fn atoms(tex: &str) -> Vec<Atom> {
    let mut atoms = atoms_with_blanks(tex);
    atoms.retain(|atom| *atom != Atom::Sign(' '));
    atoms
}

/// One spelling of these atoms, which `atoms` reads back.
pub fn plain(atoms: &[Atom]) -> String {
    let mut text = String::new();
    for atom in atoms {
        match atom {
            Atom::Number(own) | Atom::Text(own) => text += own,
            Atom::Sign(' ') => {}
            Atom::Sign(sign) => text.push(*sign),
            Atom::Name(name) if name.subscripts.is_empty() => text += &name.letters,
            Atom::Name(name) => {
                text += &format!("{}_{{{}}}", name.letters, name.subscripts.join(","))
            }
        }
    }
    text
}

/// The parts between those of these signs that stand outside all brackets, and the signs.
pub fn split<'a>(atoms: &'a [Atom], signs: &str) -> (Vec<&'a [Atom]>, Vec<char>) {
    let (mut parts, mut found) = (Vec::new(), Vec::new());
    let (mut depth, mut start) = (0, 0);
    for (place, atom) in atoms.iter().enumerate() {
        match atom {
            Atom::Sign('(' | '{') => depth += 1,
            Atom::Sign(')' | '}') => depth -= 1,
            Atom::Sign(sign) if depth == 0 && signs.contains(*sign) => {
                parts.push(&atoms[start..place]);
                found.push(*sign);
                start = place + 1;
            }
            _ => {}
        }
    }
    parts.push(&atoms[start..]);
    (parts, found)
}

pub fn has_sign(atoms: &[Atom], signs: &str) -> bool {
    atoms.iter().any(|atom| matches!(atom, Atom::Sign(sign) if signs.contains(*sign)))
}

/// `N-1` and 2 give `N+1`.
pub fn plus(expression: &str, added: i64) -> String {
    if let Ok(number) = expression.parse::<i64>() {
        return number.saturating_add(added).to_string();
    }
    let last_term = expression.rfind(['+', '-']).unwrap_or(expression.len());
    let (start, own) = match expression[last_term..].parse::<i64>() {
        Ok(own) => (&expression[..last_term], own),
        Err(_) => (expression, 0),
    };
    match own.saturating_add(added) {
        0 => start.into(),
        sum => format!("{start}{sum:+}"),
    }
}

struct Reader<'a> {
    rest: &'a str,
    level: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, belongs: fn(char) -> bool) -> &'a str {
        let after = self.rest.trim_start_matches(belongs);
        let taken = &self.rest[..self.rest.len() - after.len()];
        self.rest = after;
        taken
    }

    fn take_one(&mut self) -> &'a str {
        let length = self.rest.chars().next().map_or(0, char::len_utf8);
        let (first, rest) = self.rest.split_at(length);
        self.rest = rest;
        first
    }

    /// Takes this start if it is there, after any blanks.
    fn skip(&mut self, start: char) -> bool {
        let after = self.rest.trim_start().strip_prefix(start);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn group(&mut self, closing: char) -> Vec<Atom> {
        let mut atoms = Vec::new();
        self.level += 1;
        while !self.rest.is_empty() && !self.skip(closing) {
            self.add_next(&mut atoms);
        }
        self.level -= 1;
        atoms
    }

    /// A group, a command or one character.
    fn argument(&mut self) -> Vec<Atom> {
        self.take(char::is_whitespace);
        let mut atoms = Vec::new();
        self.level += 1;
        if self.rest.starts_with(['{', '\\']) {
            self.add_next(&mut atoms);
        } else {
            Reader { rest: self.take_one(), level: self.level }.add_next(&mut atoms);
        }
        self.level -= 1;
        atoms.retain(|atom| *atom != Atom::Sign(' '));
        atoms
    }

    fn add_next(&mut self, atoms: &mut Vec<Atom>) {
        if self.level > MOST_LEVELS {
            self.rest = "";
            atoms.push(Atom::Sign('?'));
        } else if self.rest.starts_with(|it: char| it.is_ascii_digit()) {
            atoms.push(Atom::Number(self.number()));
        } else if self.rest.starts_with(|it: char| it.is_ascii_alphabetic()) {
            atoms.push(name(self.take(|it| it.is_ascii_alphabetic())));
        } else if self.skip('_') {
            let subscript = self.argument();
            add_subscript(atoms, &subscript);
        } else if self.skip('^') {
            atoms.push(Atom::Sign('^'));
            atoms.extend(bracketed(self.argument(), "+-*/^"));
        } else {
            match (self.take_one(), atoms.last_mut()) {
                ("\\", _) => self.add_command(atoms),
                ("{", _) => atoms.extend(self.group('}')),
                ("'", Some(Atom::Name(name))) => name.letters.push('\''),
                ("[", Some(Atom::Name(_))) => add_subscript(atoms, &self.group(']')),
                (blank, _) if blank.trim().is_empty() => atoms.push(Atom::Sign(' ')),
                (own, _) if OWN_SIGNS.contains(own) => atoms.extend(own.chars().map(Atom::Sign)),
                (other, _) => atoms.push(sign(other)),
            }
        }
    }

    /// A plain comma may also separate two numbers, so it joins only a group such as `000`.
    fn number(&mut self) -> String {
        let mut digits = self.take(|it| it.is_ascii_digit()).to_string();
        loop {
            let separators = ["\\,", " \\, ", "\\ ", " \\ ", "\u{2009}", " ", ",", "."];
            let Some(separator) = separators.iter().find(|it| self.rest.starts_with(*it)) else {
                return digits;
            };
            let mut after = Reader { rest: &self.rest[separator.len()..], level: 0 };
            let group = after.take(|it| it.is_ascii_digit());
            let may_list = [" ", ","].contains(separator) && !group.starts_with('0');
            if *separator == "." && !group.is_empty() {
                digits.push('.');
            } else if group.len() != 3 || may_list {
                return digits;
            }
            digits += group;
            self.rest = after.rest;
        }
    }

    fn add_command(&mut self, atoms: &mut Vec<Atom>) {
        let mut command = self.take(|it| it.is_ascii_alphabetic());
        if command.is_empty() {
            command = self.take_one();
        } else {
            self.take(char::is_whitespace);
        }
        match command {
            " " | ":" => atoms.push(Atom::Sign(' ')),
            "color" | "textcolor" | "hspace" => drop(self.argument()),
            "frac" | "dfrac" | "tfrac" => {
                atoms.extend(bracketed(self.argument(), "+-"));
                atoms.push(Atom::Sign('/'));
                atoms.extend(bracketed(self.argument(), "+-*/"));
            }
            "texttt" | "mathtt" if self.skip('{') => {
                atoms.push(Atom::Text(self.take(|it| it != '}').replace('\\', "")));
                self.skip('}');
            }
            _ if is_among(command, STYLES) => {}
            _ if is_among(command, NAMES) => atoms.push(name(command)),
            _ => atoms.push(sign(command)),
        }
    }
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|own| own == word)
}

fn name(letters: &str) -> Atom {
    Atom::Name(Name { letters: letters.into(), subscripts: Vec::new() })
}

fn sign(spelling: &str) -> Atom {
    let known = SIGNS.iter().find(|(_, spellings)| is_among(spelling, spellings));
    Atom::Sign(known.map_or('?', |(sign, _)| *sign))
}

/// The subscript of a sum becomes a text.
fn add_subscript(atoms: &mut Vec<Atom>, subscript: &[Atom]) {
    match atoms.last_mut() {
        Some(Atom::Name(name)) => {
            name.subscripts.extend(split(subscript, ",").0.into_iter().map(plain))
        }
        Some(Atom::Sign('∑')) => atoms.push(Atom::Text(plain(subscript))),
        _ => atoms.push(Atom::Sign('?')),
    }
}

/// In brackets, if it has one of these signs, or is a product with no sign.
fn bracketed(mut atoms: Vec<Atom>, signs: &str) -> Vec<Atom> {
    if !split(&atoms, signs).1.is_empty()
        || signs.contains('*') && plain(&atoms).parse::<u64>().is_err() && plain(&atoms).len() > 1
    {
        atoms.insert(0, Atom::Sign('('));
        atoms.push(Atom::Sign(')'));
    }
    atoms
}
