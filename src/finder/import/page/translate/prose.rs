//! Builds a layout that is told in sentences, as Codeforces tells it.

use super::diagram::is_plain;
use super::draft::{Draft, SubjectForm};
use super::expression::Run;
use super::layout::{Reference, Variable};
use super::phrases::Found;
use super::properties::number_atoms;
use super::sentence::Token;
use super::tex::{self, plain, split, Atom, Name};
use crate::import::page::values::Kind;

/// The word or number that starts a query such as `1 l r`, and the names after it.
pub fn kind_of_query(tokens: &[Token]) -> Option<(String, Vec<Name>)> {
    let mut atoms: Vec<Atom> = Vec::new();
    for token in tokens {
        match token {
            Token::Code(text) if atoms.is_empty() => {
                let (kind, names) = text.split_once(' ').unwrap_or((text, ""));
                atoms.push(Atom::Text(kind.into()));
                atoms.extend(tex::atoms(names));
            }
            Token::Code(text) => atoms.extend(tex::atoms(text)),
            _ => atoms.extend_from_slice(token.atoms()),
        }
    }
    let (kind, names) =
        atoms.split_first().filter(|(kind, _)| !matches!(kind, Atom::Name(_) | Atom::Sign('?')))?;
    let name = |atom: &Atom| if let Atom::Name(name) = atom { Some(name.clone()) } else { None };
    let kind = Some(plain(std::slice::from_ref(kind))).filter(|kind| is_plain(kind))?;
    Some((kind, names.iter().map(name).collect::<Option<_>>()?))
}

impl Draft {
    /// Of the lines that stand in no block but that of the tests, which this opens when it is due.
    fn outer_depth(&mut self) -> usize {
        if self.prose.has_tests && self.layout.lines.len() == 1 && self.layout.variables.len() == 1
        {
            self.layout.tests = Some(0);
            self.layout.add_line(0, &format!("{} times:", self.layout.variables[0].name));
        }
        usize::from(self.layout.tests.is_some())
    }

    pub fn start_line(&mut self, found: &Found) -> Option<()> {
        let prose = &mut self.prose;
        let starts_block = prose.block.is_some() && !prose.block_has_lines;
        prose.block_has_ordinals =
            starts_block || prose.block_has_ordinals && found.has_word("second third");
        if !prose.block_has_ordinals {
            prose.block = None;
        }
        self.sentence.line = Some((prose.block.is_some(), false));
        prose.is_open.then_some(())
    }

    pub fn start_block(&mut self, found: &Found) -> Option<()> {
        let count = self.layout.count(&number_atoms(&found.get("count")[0]))?;
        self.open_block(count);
        if !found.get("has").is_empty() {
            self.start_line_of_block()?;
        }
        self.prose.is_open.then_some(())
    }

    fn open_block(&mut self, count: String) {
        let depth = self.outer_depth();
        let is_announced = self.prose.block.is_some_and(|id| self.layout.loops[id].last == count);
        if self.layout.tests.is_some_and(|id| self.layout.variables[id].name == count) {
            self.prose.block = None;
        } else if !is_announced || self.prose.block_has_lines {
            self.layout.add_line(depth, &format!("{count} times:"));
            self.prose.block = Some(self.layout.add_loop("1".into(), count, false));
            (self.prose.block_has_lines, self.prose.block_has_ordinals) = (false, false);
        }
    }

    /// "The first line contains k_i", after a line that ends in a count, starts one of several records.
    fn open_records(&mut self, first: &Name) -> Option<()> {
        self.sentence.line.filter(|line| *line == (false, false))?;
        let count = self
            .layout
            .variables
            .last()
            .filter(|it| it.loops.is_empty() && it.kind == Kind::Number)?;
        let is_tests = self.prose.has_tests && self.layout.variables.len() == 1;
        (first.subscripts == ["i"] && !is_tests).then_some(())?;
        self.open_block(count.name.clone());
        self.prose.block_has_ordinals = true;
        self.start_line_of_block()
    }

    /// A line whose count stands in the last block belongs to that block, whatever it is called.
    fn join_block_of(&mut self, count: &str) -> Option<()> {
        let [block] = self.layout.variables.iter().find(|it| it.name == count)?.loops[..] else {
            return None;
        };
        self.sentence
            .line
            .filter(|line| *line == (false, false) && !self.layout.loops[block].is_list)?;
        self.layout
            .lines
            .last()
            .filter(|line| line.depth > usize::from(self.layout.tests.is_some()))?;
        self.prose.block = Some(block);
        self.start_line_of_block()
    }

    pub fn start_line_of_block(&mut self) -> Option<()> {
        self.sentence.line = Some((self.prose.block.is_some(), false));
        self.prose.is_open.then_some(())
    }

    pub fn continue_line(&mut self) -> Option<()> {
        let is_in_block = self.prose.block.is_some();
        let has_line = self.layout.lines.last().is_some_and(|line| !line.text.ends_with(':'));
        let is_new_block = is_in_block && !self.prose.block_has_lines;
        // After "t lines follow", the line of the first test is still to come.
        let is_first_of_test = self.layout.tests.is_some() && !has_line;
        self.sentence.line = Some((is_in_block, !is_new_block && !is_first_of_test));
        (self.prose.is_open && !self.layout.lines.is_empty()).then_some(())
    }

    /// With its loop, if it is a list.
    fn declare(&mut self, mut tex: Name, list: Option<usize>, kind: Kind) -> Option<Reference> {
        let (is_in_block, has_value) = self.sentence.line?;
        let block = self.prose.block.filter(|_| is_in_block);
        if !has_value {
            let depth = self.outer_depth() + usize::from(is_in_block);
            self.layout.add_line(depth, "");
            self.prose.block_has_lines |= is_in_block;
            self.sentence.line = Some((is_in_block, true));
        }
        let loops: Vec<usize> = block.into_iter().chain(list).collect();
        if tex.subscripts == ["ij"] {
            tex.subscripts = vec![String::new(); 2];
        }
        for subscript in tex.subscripts.iter_mut().filter(|it| self.layout.is_index(it)) {
            subscript.clear();
        }
        let indices = tex.subscripts.iter().filter(|it| it.is_empty()).count();
        if indices > loops.len() {
            // The number of the test.
            tex.subscripts.retain(|it| !it.is_empty());
        }
        let mut others =
            self.layout.variables.iter().skip(usize::from(self.layout.tests.is_some()));
        let is_known = others.any(|it| it.tex == tex && it.loops == loops && it.query.is_none());
        if is_known {
            return None;
        }
        let id = self.layout.add_variable(Variable { tex, loops, kind, ..Variable::default() })?;
        Some(Reference::whole(id))
    }

    /// As the `k` of "two integers n (1 ≤ n ≤ 9) and k".
    pub fn add_further_names(&mut self, found: &Found, formulas: &[&[Atom]]) -> Option<()> {
        self.sentence.line.filter(|_| found.tokens[0].word().is_empty())?;
        self.declare_all(formulas, None, Kind::Number)
    }

    /// `count` is that of a list that has no dots.
    fn declare_all(
        &mut self,
        formulas: &[&[Atom]],
        count: Option<String>,
        kind: Kind,
    ) -> Option<()> {
        let mut subject: Vec<Reference> = Vec::new();
        self.sentence.subject_form = SubjectForm::Line;
        for formula in formulas {
            if let Some(run) = Run::find(formula).filter(|run| run.place == (0..formula.len())) {
                let (place, from, to) = run.varying()?;
                let (from, to) = (self.layout.position(from)?, self.layout.position(to)?);
                let list = self.layout.add_loop(from, to, true);
                let mut name = run.first.clone();
                name.subscripts[place].clear();
                subject.push(self.declare(name, Some(list), kind)?);
                self.sentence.subject_form = SubjectForm::List;
                continue;
            }
            for item in split(formula, ",").0 {
                let [Atom::Name(name)] = item else { return None };
                let list = count.clone().map(|count| self.layout.add_loop("1".into(), count, true));
                if list.is_some() {
                    self.sentence.subject_form = SubjectForm::List;
                }
                subject.push(self.declare(name.clone(), list, kind)?);
            }
        }
        self.sentence.subject = subject;
        Some(())
    }

    pub fn add_values(
        &mut self,
        found: &Found,
        formulas: &[&[Atom]],
        are_words: bool,
    ) -> Option<()> {
        let amount = found.get("amount").last().map(number_atoms).unwrap_or_default();
        let count = if amount.is_empty() { None } else { Some(self.layout.count(&amount)?) };
        let number = count.as_ref().map_or(Some(1), |count| count.parse::<usize>().ok());
        // In "an integer n, the number of cells", the last words tell no further value.
        let has_value = self.sentence.line?.1;
        (!formulas.is_empty() || !has_value || are_words || count.is_some()).then_some(())?;
        let unnamed = [Atom::Name(self.name_in_bounds(found.tokens, are_words))];
        let formulas = if formulas.is_empty() { vec![&unnamed[..]] } else { formulas.to_vec() };
        // "Two integers n (…) and k" has one name so far, and "three integers a_i" is a list.
        let is_list = match &formulas[..] {
            [[Atom::Name(name)]] if number.is_some_and(|number| number > 1) => {
                !name.subscripts.is_empty() && self.sentence.line?.0 == (name.subscripts.len() > 1)
            }
            _ => number.is_none(),
        };
        match (&count, formulas[0]) {
            (Some(count), _) if number.is_none() => self.join_block_of(count),
            (_, [Atom::Name(first), ..]) if !is_list => self.open_records(first),
            _ => None,
        };
        let kind = if are_words { Kind::Word } else { Kind::Number };
        self.declare_all(&formulas, count.filter(|_| is_list), kind)?;
        let adjectives = found.get("adjectives").iter();
        let promising: Vec<Token> = adjectives
            .filter(|it| !it.is_among("space-separated space separated single"))
            .cloned()
            .collect();
        self.sentence.has_gap |= !self.add_phrases(&promising).is_empty();
        // An adjective also covers the names that are still to come.
        let has_all_names = is_list
            || self.sentence.subject_form == SubjectForm::List
            || Some(self.sentence.subject.len()) >= number;
        self.sentence.has_gap |=
            !has_all_names && promising.iter().any(|it| !it.is_among("positive non-negative"));
        Some(())
    }

    /// For values that the sentence does not name: the first new name in its formulas.
    fn name_in_bounds(&self, tokens: &[Token], is_word: bool) -> Name {
        let comparisons = tokens.iter().filter(|token| matches!(token, Token::Comparison(_)));
        let is_new = |name: &Name| {
            self.layout.references(name).is_empty()
                && !["i", "j", "min", "max"].contains(&&name.letters[..])
        };
        let named = comparisons.flat_map(Token::atoms).find_map(|atom| match atom {
            Atom::Name(name) if is_new(name) => Some(name.clone()),
            _ => None,
        });
        let is_free =
            |letters: &&str| self.layout.variables.iter().all(|it| it.tex.letters != *letters);
        let own = if is_word { ["s", "word", "text"] } else { ["a", "value", "number"] };
        named.unwrap_or(Name {
            letters: own.into_iter().find(is_free).unwrap_or("z").into(),
            subscripts: Vec::new(),
        })
    }

    /// "n lowercase letters", which stand side by side, or "a character c".
    pub fn add_characters(&mut self, found: &Found, formulas: &[&[Atom]]) -> Option<()> {
        if !formulas.is_empty() {
            self.declare_all(formulas, None, Kind::Word)?;
            return self.add_template("|{}| = 1", found);
        }
        self.sentence.line.filter(|(_, has_value)| !has_value)?;
        self.declare_all(&[&[Atom::Name(self.name_in_bounds(&[], true))]], None, Kind::Word)?;
        self.add_template("|{}| = {high}", found)?;
        if !found.get("letters").is_empty() {
            self.add_letters(found)?;
        }
        Some(())
    }

    /// A sentence that starts with a query, such as `1 l r`, in a block that has only such lines.
    pub fn add_kind_of_query(&mut self, tokens: &[Token]) -> Option<()> {
        let (kind, names) = kind_of_query(tokens)?;
        let block = self
            .prose
            .block
            .filter(|_| self.sentence.line.is_none() && self.sentence.queries.is_empty())?;
        let depth = self.outer_depth() + 1;
        if !self.prose.block_has_lines {
            self.layout.add_line(depth, "one of:");
        }
        (self.layout.lines.last()?.depth > depth || !self.prose.block_has_lines).then_some(())?;
        (self.prose.block_has_lines, self.layout.has_names_by_kind) = (true, true);
        let literal =
            if kind.parse::<u32>().is_ok() { kind.clone() } else { format!("\"{kind}\"") };
        self.layout.add_line(depth + 1, &literal);
        for mut tex in names {
            tex.subscripts.iter_mut().filter(|it| *it == "i").for_each(String::clear);
            let query = Some(kind.clone());
            self.layout.add_variable(Variable {
                tex,
                loops: vec![block],
                query,
                ..Variable::default()
            })?;
        }
        self.sentence.queries = vec![kind];
        Some(())
    }
}
