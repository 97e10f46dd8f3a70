//! Exact plane geometry on integer points: orientation, intersection, area and convex hull.
//!
//! ```
//! use geometry::{convex_hull, doubled_area, orientation, segments_intersect, Point};
//! let [a, b, c, d] = [(0, 0), (4, 0), (0, 4), (2, 2)].map(|(x, y)| Point { x, y });
//! assert_eq!(orientation(a, b, c), 1);
//! assert!(segments_intersect((a, d), (b, c)));
//! assert_eq!(convex_hull(&[d, c, b, a]), [a, b, c]);
//! assert_eq!(doubled_area(&[a, b, c]), 16);
//! assert_eq!(b + c - d * 2, Point::new(0, 0));
//! assert_eq!(geometry::squared_distance(b, c), 32);
//! ```
//!
//! Coordinates may reach ±2^62, as products are taken in `i128`. A squared distance or a doubled
//! area must fit an `i128` too: 2^127, as in the square with the largest coordinates, does not.
//!
//! O(n log n) for a hull, O(n) for an area, and else O(1).

/// Ordered by x, and then by y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const fn new(x: i64, y: i64) -> Self {
        Point { x, y }
    }
}

/// The coordinates, in a type that holds their products.
#[track_caller]
fn widened(Point { x, y }: Point) -> (i128, i128) {
    let allowed = -(1 << 62)..=1 << 62;
    if !allowed.contains(&x) || !allowed.contains(&y) {
        panic!("({}, {}) has a coordinate beyond ±2^62", x, y);
    }
    (x.into(), y.into())
}

#[track_caller]
pub fn squared_distance(a: Point, b: Point) -> i128 {
    let ((ax, ay), (bx, by)) = (widened(a), widened(b));
    match (ax - bx).pow(2).checked_add((ay - by).pow(2)) {
        Some(sum) => sum,
        None => panic!("the squared distance from {:?} to {:?} is 2^127", a, b),
    }
}

/// Twice the area of the triangle, positive if its corners run counterclockwise.
#[track_caller]
pub fn cross(a: Point, b: Point, c: Point) -> i128 {
    let ((ax, ay), (bx, by), (cx, cy)) = (widened(a), widened(b), widened(c));
    (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
}

/// Twice the area of the polygon, positive if its corners run counterclockwise.
/// It need not be convex.
#[track_caller]
pub fn doubled_area(corners: &[Point]) -> i128 {
    let mut sum: i128 = 0;
    // A partial sum may overflow although the whole fits. Then the overflows cancel.
    let mut overflows = 0;
    for side in corners.windows(2) {
        let triangle = cross(corners[0], side[0], side[1]);
        if sum.checked_add(triangle).is_none() {
            overflows += triangle.signum();
        }
        sum = sum.wrapping_add(triangle);
    }
    if overflows != 0 {
        panic!("the doubled area of {:?} does not fit an i128", corners);
    }
    sum
}

/// 1 if a → b → c turns counterclockwise, −1 if clockwise, and 0 if they are on one line.
#[track_caller]
pub fn orientation(a: Point, b: Point, c: Point) -> i32 {
    cross(a, b, c).signum() as i32
}

/// Touching counts, and a segment may be a single point.
#[track_caller]
pub fn segments_intersect((a, b): (Point, Point), (c, d): (Point, Point)) -> bool {
    let meets_line_ab = orientation(a, b, c) * orientation(a, b, d) <= 0;
    let meets_line_cd = orientation(c, d, a) * orientation(c, d, b) <= 0;
    // This decides when all four are on one line.
    let overlap = a.min(b) <= c.max(d) && c.min(d) <= a.max(b);
    meets_line_ab && meets_line_cd && overlap
}

/// The corners, counterclockwise from the least point. A point inside an edge is no corner.
#[track_caller]
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut sorted = points.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    if sorted.len() < 2 {
        return sorted;
    }
    let mut hull = half_hull(sorted.iter());
    hull.extend(half_hull(sorted.iter().rev()));
    hull
}

/// Andrew's monotone chain: keeps only left turns. The last point is left to the other half.
#[track_caller]
fn half_hull<'a>(sorted: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for &point in sorted {
        while matches!(chain[..], [.., a, b] if orientation(a, b, point) <= 0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

// The rest is the operators, which treat a point as a vector.

#[track_caller]
fn narrowed(x: i128, y: i128) -> Point {
    if x != i128::from(x as i64) || y != i128::from(y as i64) {
        panic!("({}, {}) has a coordinate that does not fit an i64", x, y);
    }
    Point::new(x as i64, y as i64)
}

impl std::ops::Add for Point {
    type Output = Point;
    #[track_caller]
    fn add(self, other: Point) -> Point {
        let ((x, y), (other_x, other_y)) = (widened(self), widened(other));
        narrowed(x + other_x, y + other_y)
    }
}

impl std::ops::Sub for Point {
    type Output = Point;
    #[track_caller]
    fn sub(self, other: Point) -> Point {
        let ((x, y), (other_x, other_y)) = (widened(self), widened(other));
        narrowed(x - other_x, y - other_y)
    }
}

impl std::ops::Mul<i64> for Point {
    type Output = Point;
    #[track_caller]
    fn mul(self, factor: i64) -> Point {
        let (x, y) = widened(self);
        narrowed(x * i128::from(factor), y * i128::from(factor))
    }
}

impl std::ops::Neg for Point {
    type Output = Point;
    #[track_caller]
    fn neg(self) -> Point {
        self * -1
    }
}

impl std::ops::AddAssign for Point {
    #[track_caller]
    fn add_assign(&mut self, other: Point) {
        *self = *self + other;
    }
}

impl std::ops::SubAssign for Point {
    #[track_caller]
    fn sub_assign(&mut self, other: Point) {
        *self = *self - other;
    }
}
