//! Exact plane geometry on integer points: orientation, segment intersection and convex hull.
//!
//! ```
//! use geometry::{convex_hull, orientation, segments_intersect, Point};
//! let [a, b, c, d] = [(0, 0), (4, 0), (0, 4), (2, 2)].map(|(x, y)| Point { x, y });
//! assert_eq!(orientation(a, b, c), 1);
//! assert!(segments_intersect((a, d), (b, c)));
//! assert_eq!(convex_hull(&[d, c, b, a]), [a, b, c]);
//! ```
//!
//! Coordinates may reach ±2^62, as products are taken in `i128`.
//!
//! O(n log n) for a hull, and else O(1).

/// Ordered by x, and then by y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

#[track_caller]
fn check_coordinates(Point { x, y }: Point) {
    if x.unsigned_abs() > 1 << 62 || y.unsigned_abs() > 1 << 62 {
        panic!("({}, {}) has a coordinate beyond ±2^62", x, y);
    }
}

/// Twice the area of the triangle, positive if its corners run counterclockwise.
#[track_caller]
pub fn cross(a: Point, b: Point, c: Point) -> i128 {
    for point in [a, b, c] {
        check_coordinates(point);
    }
    let from_a = |to: Point| {
        (
            i128::from(to.x) - i128::from(a.x),
            i128::from(to.y) - i128::from(a.y),
        )
    };
    let (bx, by) = from_a(b);
    let (cx, cy) = from_a(c);
    bx * cy - by * cx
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
