//! The phrases that are understood. A sentence is understood if it consists of them alone.
//!
//! `pattern.rs` gives the notation. Each phrase has an example, which a test runs: a sentence,
//! and the lines that it must add to a format. `tests/examples.rs` has the layout for them.

/// What a phrase does. A template has `{}` for each name of the subject, and `{low}` and
/// `{high}` for the values with those labels.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Nothing,
    /// The rest of the sentence describes the subject.
    Description,
    Comparison,
    /// A range of an index, under which the sentence holds.
    Positions,
    Subject,
    /// The subject is the last word or list that the layout has.
    LastWord,
    LastList,
    LastPairs,
    Queries,
    OfNumbers(&'static str),
    OfWords(&'static str),
    AtLeast(i64),
    Letters,
    Choices,
    Alternatives,
    Occurrences(&'static str),
    Distinct,
    Order(char),
    Permutation,
    Graph,
    Total,
    TotalLength,
    OverAllTests,
    AtMost,
    SameTotal,
    Line,
    SameLine,
    Lines,
    LineOfBlock,
    Numbers,
    Words,
    Characters,
    KindOfQuery,
}

pub struct Phrase {
    pub pattern: &'static str,
    pub meaning: Meaning,
    #[cfg_attr(not(test), allow(dead_code))]
    pub example: [&'static str; 2],
}

const fn phrase(meaning: Meaning, pattern: &'static str, example: [&'static str; 2]) -> Phrase {
    Phrase { pattern, meaning, example }
}

/// The parts that several patterns share.
pub const WORDINGS: &[(&str, &str)] = &[
    ("value", "VALUE"),
    ("number", "VALUE | one/two/three/four/five/six/seven/eight/nine/ten"),
    ("comparison", "COMPARISON"),
    ("and", ", | and | , and"),
    ("values", "VALUE [ <and> <values> ]"),
    ("is", "is/are [ all/both/also ] | will be | is/are guaranteed to be"),
    ("the", "the/a/an"),
    ("integers", "integer/integers [ number/numbers/integers ] | number/numbers | pairs of integers"),
    ("case", "test case/cases | testcase/testcases/test/tests/case/cases/dataset/datasets | [ input ] data set/sets | set/sets [ of input data | of test cases ] | input test cases"),
    ("of_input", "of/in/for [ the description of ] [ each/the/a/every ] ( input [ data ] | <case> [ description/data/set ] | description )"),
    ("ordinal", "first/second/third/fourth/fifth/sixth/next/following/only/single/last | first [ line ] and [ the ] only | next and [ the ] last"),
    ("of_record", "of/in/for each/the/every WORD [ WORD ] [ description ]"),
    ("next", "[ the ] [ next/following/subsequent/last ]"),
    ("ith", "[ the ] ( VALUE [ - ] th | i-th/ith/j-th )"),
    ("has", "[ each ] ( contains/contain/containing/has/have/gives/holds/with/present | consists/consist/consisting of | [ , ] there is/are | starts/begins with ) [ each ]"),
    ("adjectives", "( positive/non-negative/nonnegative/distinct/different/pairwise/space-separated/even/odd/binary/non-empty/nonempty/single/non-decreasing | space separated ) [ [ , ] <adjectives> ]"),
    ("amount", "[ exactly ] [ the ] <number> | a pair of | a/an/the"),
    ("length", "length/lengths/size"),
    ("of_length", "( [ each ] of/with/has/have/having/whose [ a ] <length> | its/their <length> ) [ is/are/of ] [ equal to | exactly ]"),
    ("at_most", "at most | up to | no/not more/greater/larger than | less than or equal to | [ does/do/will/also ] not exceed/exceeding | doesn't/don't/won't exceed | also does not exceed | bounded by | not be greater than"),
    ("range", "between <low:value> and <high:value> | [ in the range ] [ from ] <low:value> to/through <high:value>"),
    ("letter_kind", "letter/letters/character/characters/symbol/symbols/digit/digits"),
    ("letter_case", "lowercase/uppercase/small/capital/lower-case/upper-case"),
    ("alphabet", "english/latin"),
    ("words", "WORD [ <words> ]"),
    ("equality", "COMPARISON [ CODE ]"),
    ("alternatives", "<equality> [ , ] or ( <equality> | <alternatives> )"),
    ("type", "[ a/standard ] ( 32-bit/64-bit )"),
    ("comma", ","),
    ("places", "cities/islands/towns/vertices"),
    ("one_letter", "CODE/VALUE"),
    ("letter_class", "[ <the> ] ( <letter_case> [ and/or <letter_case> ] [ <alphabet> ] letter/letters/characters [ of the <alphabet> alphabet ] | [ decimal ] digit/digits ) [ from <one_letter> to <one_letter> ] | [ the ] [ <letter_kind> ] <one_letter> [ OPEN representing/denoting <words> CLOSE ] | zeros/zeroes/ones | question mark/marks"),
    ("or", "[ , ] ( and/or | and SLASH or ) | ,"),
    ("letters", "<letter_class> [ <or> <letters> ]"),
    ("choices", "CODE/VALUE [ <or> <choices> ]"),
    ("codes", "[ the <letter_kind> ] CODE [ <and> <codes> ]"),
    ("consists", "[ only ] consists/consist/consisting [ only ] of [ only ] | contains/contain/containing only | only contains/contain | made up of | containing | only of"),
    ("graph", "[ the/this/these ] [ given/input/resulting ] ( graph [ given in the input ] | [ set of | cities and ] edges/roads )"),
    ("no_loops", "self-loops/loops/multi-edges | multiple/parallel edges | self loops"),
    ("graph_properties", "[ a ] [ valid ] tree/simple/connected/undirected [ [ <and> ] <graph_properties> ]"),
    ("kinds", "( VALUE | first/second/third/fourth | type-1/type-2/type-3 ) [ <and> <kinds> ]"),
    ("query", "query/queries/operation/operations"),
    ("items", "CODE/VALUE [ <items> ]"),
];

use Meaning::*;

/// Of the phrases that fit at one place, the longest is taken. Of equally long ones, the first.
pub const PHRASES: &[Phrase] = &[
    // What promises nothing.
    phrase(
        Nothing,
        ",/./;/:/and/also/inclusive/respectively/OPEN/CLOSE/that/which/satisfying/each | such that | in other words",
        ["$1 ≤ k$, and also $k ≤ n$.", "1 ≤ k; k ≤ n"],
    ),
    phrase(
        Nothing,
        "( it is [ also ] | it's | you are ) guaranteed | we guarantee | [ please/do ] note [ , ] that | similarly/additionally/furthermore/moreover/here | [ the/an ] additional constraint/constraints [ on the input ] | the constraints guarantee",
        ["Additionally, it is guaranteed that $k ≤ n$.", "k ≤ n"],
    ),
    phrase(
        Nothing,
        "all [ the ] [ input/given/numeric/numerical ] [ input ] values/numbers/inputs [ in/of [ the ] input ] are integers [ , except for <values> ] | <is> [ an ] integer/integers",
        ["All values in the input are integers.", ""],
    ),
    phrase(
        Nothing,
        "( each test | the input | each input [ file ] ) ( contains | consists/consist of ) multiple/several <case> | each ( <case> | WORD description ) ( consists of | contains | is described by/in ) [ <number> | several | multiple ] lines | [ the description of ] each <case> is [ described ] as follows | [ each [ of which ] ] [ describes/describing ] one/a <case> [ description ]",
        ["Each test contains multiple test cases.", ""],
    ),
    phrase(
        Nothing,
        "[ then [ follows/follow ] | this is followed by | the following is | following that are | the following lines contain | next ] [ the/a/their ] [ VALUE ] ( description/descriptions [ of [ the/each ] [ VALUE ] <case> ] | <case> [ descriptions ] ) [ is/are ] [ follows/follow ] .",
        ["The description of the test cases follows.", ""],
    ),
    phrase(
        Nothing,
        "[ , ] separated by ( [ a/single ] [ single ] space/spaces ) | as described [ above | in the statement ] | OPEN without quotes/spaces CLOSE | for/in each/every ( <case> | <query> ) | is/are given",
        ["In each test case, $k ≤ n$.", "k ≤ n"],
    ),
    phrase(
        Positions,
        "( if/for/when | for all/each/every/any [ VALUE ] [ such that | OPEN ] ) <it:comparison> [ [ , ] then ] | <it:comparison> ⇒",
        ["$a_i ≠ a_j$ for all $1 ≤ i < j ≤ n$.", "a is distinct"],
    ),
    phrase(
        Nothing,
        "there is/are no [ additional ] limit/limits/bound/bounds/constraint/constraints on the sum of <values> [ values ] [ over all <case> ] | the sum of <values> over all <case> ( is/are [ both ] not bounded/limited | may exceed VALUE )",
        ["There is no limit on the sum of $n$ over all test cases.", ""],
    ),
    phrase(
        Nothing,
        "<graph> may/can contain/have <no_loops> [ <or> <no_loops> ] | <is> not necessarily distinct/different | can/may be negative/equal/repeated | ( this number | the input data ) may/might not fit into <type> [ or <type> ] integer data type/types",
        ["The graph may contain self-loops and multiple edges.", ""],
    ),
    phrase(
        Description,
        "—/denoting/representing/describing/indicating/meaning/denotes/represents/describes/describe/indicates/specifying/where | which denotes/denote/represents/represent/means/mean | ,/: the number/length/size/indices/indexes | for <ith> | they are the | [ are ] [ <the> ] description/descriptions of | [ the ] edges/queries",
        ["$k ≤ n$ — the number of boxes.", "k ≤ n"],
    ),
    phrase(
        Description,
        "( <ith> ( character/element/number/integer/line | of them/which ) [ of/in [ the/this ] WORD ] | [ the number/integer ] VALUE ) ( denotes/represents/describes/indicates/means | corresponds to | is [ equal to ] the )",
        ["Here, $k$ is the number of boxes.", ""],
    ),
    // Formulas, and what a sentence is about.
    phrase(Comparison, "<it:comparison>", ["$1 \\le k \\le n \\le 2 \\times 10^5$", "1 ≤ k ≤ n ≤ 2·10^5"]),
    phrase(
        Subject,
        "[ all/each/both [ of ] ] [ the ] [ ( elements/values/numbers/integers/number/integer/pairs/triples/points/string/strings ) [ of/in ] ] [ [ the ] array/sequence ] <names:values>",
        ["All elements of $a$ are distinct.", "a is distinct"],
    ),
    phrase(
        LastWord,
        "the/this/each/all/these [ given ] string/strings",
        ["The string consists of digits.", "s has letters 0-9"],
    ),
    phrase(
        LastList,
        "[ all ] ( the/these given | these ) numbers/integers",
        ["The given numbers form a permutation.", "a is a permutation"],
    ),
    phrase(
        LastPairs,
        "[ all ] [ the ] [ given ] points/segments/pairs/cells",
        ["All points are distinct.", "(u, v) is distinct"],
    ),
    phrase(
        Queries,
        "for/in [ <the> | each/every ] ( <query> of [ the ] ( <kinds:kinds> type/kind/types | type/types <kinds:kinds> ) | type [ - ] <kinds:kinds> <query> | <kinds:kinds> ( type/kind of <query> | <query> ) )",
        ["For queries of the second type, $x ≤ n$.", "x2 ≤ n"],
    ),
    // Numbers.
    phrase(OfNumbers("{low} ≤ {} ≤ {high}"), "[ <is> ] [ [ an ] integer/integers ] <range>", ["$k$ is an integer between $1$ and $9$, inclusive.", "1 ≤ k ≤ 9"]),
    phrase(AtLeast(1), "[ <is> [ a ] ] positive [ <integers> ]", ["$k$ is a positive integer.", "1 ≤ k"]),
    phrase(AtLeast(0), "[ <is> [ a ] ] non-negative/nonnegative [ <integers> ]", ["$k$ is non-negative.", "0 ≤ k"]),
    phrase(OfNumbers("{} % 2 = 0"), "[ <is> [ an ] ] even [ <integers> ]", ["$n$ is even.", "n % 2 = 0"]),
    phrase(OfNumbers("{} % 2 = 1"), "[ <is> [ an ] ] odd [ <integers> ]", ["$n$ is an odd number.", "n % 2 = 1"]),
    phrase(OfNumbers("{} % {high} = 0"), "<is> ( a multiple of | divisible by ) <high:value>", ["$a_i$ is a multiple of $100$.", "a % 100 = 0"]),
    phrase(OfNumbers("{} is prime"), "<is> [ a ] prime [ number ]", ["$k$ is a prime.", "k is prime"]),
    phrase(Choices, "<is> [ either | one of [ the <letter_kind> ] ] <choices:choices>", ["$k$ is either $-1$ or $1$.", "k is one of -1 1"]),
    phrase(Alternatives, "[ either ] <it:alternatives>", ["$k = 0$ or $k = 1$.", "0 ≤ k ≤ 1"]),
    // Words.
    phrase(OfWords(""), "( <is> [ a ] | a ) [ non-empty ] string/strings | non-empty/nonempty", ["$s$ is a string.", ""]),
    phrase(OfWords("{} has letters 01"), "binary | ( <is> [ a ] | a ) binary string/strings", ["$s$ is a binary string.", "s has letters 01"]),
    phrase(
        OfWords("|{}| = {high}"),
        "<of_length> <high:number> | <is> a length - <high:value> string | ( of | <consists> ) [ exactly ] <high:value> characters | the <length> of <names:values> is <high:value> | <high:value> is the length of [ the string ] <names:values>",
        ["$s$ is a string of length $n$.", "|s| = n"],
    ),
    phrase(
        OfWords("{low} ≤ |{}| ≤ {high}"),
        "( <of_length> | the <length> of [ the/each string ] <names:values> is/are ) <range>",
        ["The length of $s$ is between $2$ and $9$.", "2 ≤ |s| ≤ 9"],
    ),
    phrase(OfWords("|{}| ≤ {high}"), "( <of_length> | the length of <names:values> [ is ] | length ) <at_most> <high:value>", ["$s$ is a string of length at most $9$.", "|s| ≤ 9"]),
    phrase(OfWords("{low} ≤ |{}|"), "<of_length> at least <low:value>", ["$s$ has a length of at least $2$.", "2 ≤ |s|"]),
    phrase(OfWords("{} has no leading zero"), "( has/have no | does/do not contain/have | without ) leading zeros/zeroes", ["$s$ has no leading zeros.", "s has no leading zero"]),
    phrase(
        Letters,
        "( <consists> | of ) [ [ exactly ] <high:value> ] <letters:letters> [ only ]",
        ["$s$ consists of lowercase English letters and `?`.", "s has letters ?a-z"],
    ),
    phrase(
        Letters,
        "[ where ] each/every/all [ of the ] character/characters [ of/in ( <names:values> | the string/grid ) ] <is> [ either | one of ] <letters:letters>",
        ["Each character of $s$ is `.` or `#`.", "s has letters .#"],
    ),
    phrase(Choices, "<is> [ one of ] <letters:letters>", ["$s$ is an uppercase English letter.", "s has letters A-Z; |s| = 1"]),
    phrase(Occurrences("at least once"), "contains/has at least one <codes:codes> | contains all of <codes:codes>", ["$s$ contains at least one `x`.", "s has \"x\" at least once"]),
    phrase(
        Occurrences("once"),
        "contains/has exactly one <codes:codes> | [ each of ] <codes:codes> occurs/appears/exists exactly once in/among <names:values>",
        ["`S` occurs exactly once in $s$.", "s has \"S\" once"],
    ),
    // Lists and graphs.
    phrase(Distinct, "[ <is> ] [ pairwise/mutually ] distinct/different [ integers | from each other ]", ["The pairs $(u_i, v_i)$ are distinct.", "(u, v) is distinct"]),
    phrase(Order('≤'), "[ <is> ] ( [ sorted/given ] in non-decreasing order | non-decreasing )", ["$a$ is sorted in non-decreasing order.", "a is sorted"]),
    phrase(Order('<'), "<is> strictly increasing | [ <is> ] [ sorted/given ] in strictly increasing order", ["$a$ is strictly increasing.", "a is sorted; a is distinct"]),
    phrase(
        Permutation,
        "( <is> | form/forms ) [ a ] permutation/permutations [ of ( <length> <high:value> | [ [ the ] <integers> ] <range> | <all:value> ) ]",
        ["$(a_1, \\ldots, a_n)$ is a permutation of $(1, \\ldots, n)$.", "a is a permutation"],
    ),
    phrase(
        Graph,
        "<graph> ( <is> | form/forms ) <graph_properties> [ graph ] | ( there are no | <graph> ( has/contains no | does/do not contain/have ) ) <no_loops> <or> [ no ] <no_loops> [ in the graph ]",
        ["The given graph is simple and connected.", "(u, v) is a simple connected graph"],
    ),
    phrase(
        Graph,
        "( ( it is possible to | one/you can ) travel between any two <places> | any pair of <places> can be reached from each other ) [ ( by traversing | by traveling through | using ) some WORD ]",
        ["One can travel between any two towns using some roads.", "(u, v) is a connected graph"],
    ),
    // Totals.
    phrase(
        TotalLength,
        "[ the ] ( sum of [ the ] [ string ] lengths | total length ) [ of ] [ all ] [ the ] [ given ] [ string/strings/words ] [ <names:values> ]",
        ["The total length of $s$ is at most $500$.", "sum of |s| ≤ 500"],
    ),
    phrase(
        Total,
        "[ both ] [ the ] ( [ total ] sum | total ) [ of ] [ all ] [ the ] [ values/value/products/lengths [ of ] | string lengths ] <names:values> [ values ]",
        ["The sum of $n$ and the sum of $m$ do not exceed $500$.", "sum of n ≤ 500; sum of m ≤ 500"],
    ),
    phrase(OverAllTests, "over/across/for/in/of/among all [ of ] [ the ] [ VALUE ] <case> [ both ] [ in/of the/a/one [ single ] test/input ]", ["The sum of $a_i$ over all tests is at most $9$.", "sum of a ≤ 9"]),
    phrase(AtMost, "[ <is> ] <at_most> <high:value>", ["$k$ does not exceed $n$.", "k ≤ n"]),
    phrase(
        SameTotal,
        "( the same | this | it ) ( is [ also ] guaranteed for | guarantee applies to | holds/goes for ) [ the sum of ] <names:values> [ values ]",
        ["The sum of $n$ is at most $9$. The same is guaranteed for $m$.", "sum of n ≤ 9; sum of m ≤ 9"],
    ),
    // A layout that is told in sentences.
    phrase(
        Line,
        "[ then ] [ in/on ] [ <the> ] <ordinal> [ input ] line [ <of_input> | <of_record> ] ( <has> | , ) | for each <case> [ , ] one/a [ single ] line <has> | ( [ the description of ] each/the <case> [ description ] | the input/description ) ( <has> | is [ described by | given on ] ) [ ( one | a [ single ] ) line [ and ] <has> ]",
        ["The next line contains an integer $z$.", "z"],
    ),
    phrase(
        SameLine,
        "[ this is ] followed by | and contains | then line contains",
        ["The next line contains an integer $y$ — a count, followed by $y$ integers $z_i$.", "y z[y]"],
    ),
    phrase(
        Lines,
        "[ then/next [ , ] ] [ in/for ] [ each [ one ] of | <ith> [ line ] of | there are | this is followed by | follow/follows ] <next> <count:number> lines/line/rows [ <of_input> ] [ follow/follows ] [ <has:has> ] | in each of <next> <count:number> lines <has:comma> | each <case> consists of <count:number> lines , each [ of which ] <has:has>",
        ["Each of the next $n$ lines contains two integers $y$ and $z$.", "n times: y z"],
    ),
    phrase(
        LineOfBlock,
        "[ in ] ( ( each | <ith> ) [ OPEN COMPARISON CLOSE ] [ line/row/query ] [ of them/which | of these/those lines ] | line [ number ] VALUE ) <has> | in <ith> ( line | of them ) ,",
        ["Then $n$ lines follow. The $i$-th of them contains an integer $z_i$.", "n times: z"],
    ),
    phrase(
        Numbers,
        "[ <amount:amount> [ of ] ] [ <adjectives:adjectives> ] <integers> [ each | is/are given ] [ ,/: ] [ <names:values> ] | <amount:amount> digits <names:values> | the number of <case> <names:values> | [ <the> ] [ <adjectives:adjectives> ] array/sequence <names:values>",
        ["The next line contains $n$ distinct integers $z_1, \\ldots, z_n$.", "z[n]; z is distinct"],
    ),
    phrase(
        Words,
        "[ <amount:amount> ] [ <adjectives:adjectives> ] string/strings/word/words [ <names:values> ]",
        ["The next line contains a binary string $z$ of length $n$.", "z; z has letters 01; |z| = n"],
    ),
    phrase(
        Characters,
        "[ exactly ] <high:value> ( characters [ <letters:letters> ] | <letters:letters> ) | a/one character/letter <names:values>",
        ["The next line contains $n$ lowercase Latin letters.", "word; |word| = n; word has letters a-z"],
    ),
    phrase(
        KindOfQuery,
        "<items:items>",
        ["Then $n$ lines follow.\n`1 z` ($z ≤ n$) — a jump.\n`2` — a rest.", "n times:; one of:; 1 z; 2; z ≤ n"],
    ),
];
