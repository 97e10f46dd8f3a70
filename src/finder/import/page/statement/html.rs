//! Finds the elements of a page by their attributes, and turns them into text.
//!
//! In that text a formula stands between `$` signs, and typewriter text between backticks.

const LINE_BREAKING: [&str; 11] =
    ["p", "br", "div", "li", "ul", "ol", "pre", "tr", "h3", "h4", "center"];
const ENTITIES: [(&str, char); 14] = [
    ("lt", '<'),
    ("gt", '>'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("thinsp", ' '),
    ("le", '≤'),
    ("ge", '≥'),
    ("ne", '≠'),
    ("times", '×'),
    ("minus", '−'),
    ("ndash", '–'),
    ("mdash", '—'),
];
const LONGEST_ENTITY: usize = 10;
/// Of formulas and subscripts inside one another.
const MOST_LEVELS: usize = 5;

/// A tag, without its angle brackets.
struct Tag<'a>(&'a str);

impl Tag<'_> {
    fn name(&self) -> &str {
        let text = self.0.trim_start_matches('/');
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or_default()
    }

    fn closes(&self) -> bool {
        self.0.starts_with('/')
    }

    fn has_class(&self, start: &str) -> bool {
        between(self.0, "class=\"", "\"")
            .is_some_and(|classes| classes.split(' ').any(|class| class.starts_with(start)))
    }
}

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// The text before the next tag, that tag, and what follows it.
fn next_tag(html: &str) -> Option<(&str, Tag<'_>, &str)> {
    let starts_a_name = |letter: char| letter.is_ascii_alphabetic() || "/!".contains(letter);
    let (start, _) =
        html.match_indices('<').find(|(at, _)| html[at + 1..].starts_with(starts_a_name))?;
    let end = if html[start..].starts_with("<!--") { "-->" } else { ">" };
    let (tag, rest) = html[start + 1..].split_once(end)?;
    Some((&html[..start], Tag(tag), rest))
}

/// What stands inside an element that was just opened, and what follows it.
fn content<'a>(name: &str, html: &'a str) -> (&'a str, &'a str) {
    if name == "script" || name == "style" {
        return html.split_once(&format!("</{name}>")).unwrap_or((html, ""));
    }
    let mut depth = 1;
    let mut rest = html;
    while let Some((before, tag, after)) = next_tag(rest) {
        if tag.name() == name {
            depth += if tag.closes() { -1 } else { 1 };
        }
        if depth == 0 {
            return (&html[..html.len() - rest.len() + before.len()], after);
        }
        rest = if tag.name() == "script" { content("script", after).1 } else { after };
    }
    (html, "")
}

/// Whether the last such element is never closed, as in a page that was cut short.
pub fn is_cut_short(html: &str, mark: &str) -> bool {
    let end = |text: &str| text.as_bytes().as_ptr_range().end;
    sections(html, mark).last().is_some_and(|[inside, _]| end(inside) == end(html))
}

/// The first element whose opening tag holds `mark`: what stands before, inside and after it.
pub fn split<'a>(html: &'a str, mark: &str) -> Option<[&'a str; 3]> {
    let mut rest = html;
    while let Some((before, tag, after)) = next_tag(rest) {
        let is_marked = match mark.strip_prefix('<') {
            Some(name) => tag.name() == name,
            None => tag.0.contains(mark) && !tag.0.starts_with('!'),
        };
        if is_marked && !tag.closes() {
            let (inside, after) = content(tag.name(), after);
            return Some([&html[..html.len() - rest.len() + before.len()], inside, after]);
        }
        rest = if tag.name() == "script" { content("script", after).1 } else { after };
    }
    None
}

/// `mark` is an attribute such as `class="title"`, or a name such as `<pre`.
pub fn element<'a>(html: &'a str, mark: &str) -> Option<&'a str> {
    split(html, mark).map(|[_, inside, _]| inside)
}

/// Each such element, with all that follows it up to the next one.
pub fn sections<'a>(html: &'a str, mark: &str) -> Vec<[&'a str; 2]> {
    let mut sections: Vec<[&str; 2]> = Vec::new();
    let mut rest = html;
    while let Some([before, inside, after]) = split(rest, mark) {
        if let Some([_, following]) = sections.last_mut() {
            *following = before;
        }
        sections.push([inside, after]);
        rest = after;
    }
    sections
}

/// A paragraph or a list item is one line. In a `pre`, the source's line breaks count too.
pub fn text(html: &str, is_pre: bool) -> String {
    let mut text = String::new();
    add_text(&mut text, html, is_pre, 0);
    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split('\n').map(words).collect::<Vec<_>>().join("\n")
}

fn add_text(text: &mut String, html: &str, is_pre: bool, level: usize) {
    let mut rest = html;
    loop {
        let next = next_tag(rest);
        let plain = decoded(next.as_ref().map_or(rest, |(before, ..)| before));
        let plain = if is_pre { plain } else { plain.replace('\n', " ") };
        // Codeforces puts a formula between three signs, or six. A single one is just text.
        let pieces = plain.replace('`', "｀").replace("$$$$$$", "$$$");
        let pieces: Vec<String> = pieces.split("$$$").map(|it| it.replace('$', "＄")).collect();
        *text += &pieces.join("$");
        let Some((_, tag, after)) = next else { return };
        rest = after;
        if LINE_BREAKING.contains(&tag.name()) {
            text.push('\n');
        }
        let Some((opening, closing)) = marks(&tag).filter(|_| level < MOST_LEVELS) else {
            continue;
        };
        let (mut inside, after) = content(tag.name(), rest);
        rest = after;
        if tag.has_class("katex") {
            inside = element(inside, "<annotation").unwrap_or_default();
        } else if opening.is_empty() {
            continue;
        }
        let mut inner = String::new();
        if tag.name() == "script" {
            inner = inside.replace(['\n', '$', '`'], " ");
        } else {
            add_text(&mut inner, inside, is_pre, level + 1);
        }
        if opening == "$" {
            inner = inner.replace(['$', '`'], "");
        }
        *text += &format!("{opening}{inner}{closing}");
    }
}

/// What stands around the text of this element. Two empty marks leave the element out.
fn marks(tag: &Tag) -> Option<(&'static str, &'static str)> {
    match tag.name() {
        _ if tag.closes() => None,
        "script" if tag.0.contains("math/tex") => Some(("$", "$")),
        "script" | "style" => Some(("", "")),
        _ if tag.has_class("MathJax") || tag.has_class("btn") => Some(("", "")),
        _ if tag.has_class("katex") || tag.has_class("tex-span") => Some(("$", "$")),
        _ if tag.has_class("tex-font-style-tt") => Some(("`", "`")),
        "var" => Some(("$", "$")),
        "code" => Some(("`", "`")),
        "sub" => Some(("_{", "}")),
        "sup" => Some(("^{", "}")),
        _ => None,
    }
}

/// The lines of a `pre`, exactly. Codeforces puts each in a `div`, or ends it with a `br`.
pub fn sample(html: &str) -> Vec<u8> {
    let mut text = String::new();
    // A browser drops the line break that follows the opening tag.
    let mut rest = html.strip_prefix('\n').unwrap_or(html);
    let mut is_line = false;
    while let Some((before, tag, after)) = next_tag(rest) {
        text += &decoded(before);
        if tag.name() == "br" || is_line && tag.closes() && ["div", "li"].contains(&tag.name()) {
            text.push('\n');
            is_line = false;
        }
        is_line |= tag.has_class("test-example-line") || tag.name() == "li" && !tag.closes();
        rest = after;
    }
    text += &decoded(rest);
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text.into()
}

fn decoded(html: &str) -> String {
    let mut pieces = html.split('&');
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let entity = piece.split_once(';').filter(|(name, _)| name.len() <= LONGEST_ENTITY);
        match entity.and_then(|(name, rest)| Some((character(name)?, rest))) {
            Some((letter, rest)) => text += &format!("{letter}{rest}"),
            None => text += &format!("&{piece}"),
        }
    }
    text
}

fn character(entity: &str) -> Option<char> {
    match (entity.strip_prefix("#x"), entity.strip_prefix('#')) {
        (Some(digits), _) => char::from_u32(u32::from_str_radix(digits, 16).ok()?),
        (_, Some(digits)) => char::from_u32(digits.parse().ok()?),
        _ => ENTITIES.iter().find(|(name, _)| *name == entity).map(|(_, letter)| *letter),
    }
}
