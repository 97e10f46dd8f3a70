//! Geometry on a small grid, and on the same grid stretched to the largest coordinates.

use crate::for_sizes_up_to;
use crate::geometry::{convex_hull, cross, orientation, segments_intersect, Point};

fn stretched(point: Point) -> Point {
    Point {
        x: point.x << 61,
        y: point.y << 61,
    }
}

/// By the shoelace formula.
fn turn(a: Point, b: Point, c: Point) -> i64 {
    [(a, b), (b, c), (c, a)]
        .iter()
        .map(|(p, q)| p.x * q.y - q.x * p.y)
        .sum()
}

fn lies_on(point: Point, a: Point, b: Point) -> bool {
    turn(a, b, point) == 0
        && (a.x - point.x) * (b.x - point.x) + (a.y - point.y) * (b.y - point.y) <= 0
}

#[test]
fn segments_intersect_if_they_cross_or_one_holds_an_end_of_the_other() {
    for_sizes_up_to(0, |random, _| {
        for _ in 0..40 {
            let points = [(); 4].map(|()| Point {
                x: random.between(-2, 2),
                y: random.between(-2, 2),
            });
            let [a, b, c, d] = points;
            assert_eq!(cross(a, b, c), turn(a, b, c).into());
            let crosses = turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
            let touches =
                lies_on(a, c, d) || lies_on(b, c, d) || lies_on(c, a, b) || lies_on(d, a, b);
            let sign = turn(a, b, c).signum() as i32;
            for [a, b, c, d] in [points, points.map(stretched)] {
                assert_eq!(orientation(a, b, c), sign);
                assert_eq!(segments_intersect((a, b), (c, d)), crosses || touches);
            }
        }
    });
}

#[test]
fn a_hull_follows_the_edges_that_have_every_point_on_their_left() {
    for_sizes_up_to(12, |random, n| {
        let points: Vec<Point> = (0..n)
            .map(|_| Point {
                x: random.between(-2, 2),
                y: random.between(-2, 2),
            })
            .collect();
        let is_edge = |a: Point, b: Point| {
            a != b
                && points
                    .iter()
                    .all(|&it| turn(a, b, it) > 0 || lies_on(it, a, b))
        };
        let first = points.iter().copied().min();
        let next = |&from: &Point| {
            points
                .iter()
                .copied()
                .find(|&to| Some(to) != first && is_edge(from, to))
        };
        let expected: Vec<Point> = std::iter::successors(first, next).collect();
        assert_eq!(convex_hull(&points), expected);
        let large: Vec<Point> = points.iter().copied().map(stretched).collect();
        assert!(expected.into_iter().map(stretched).eq(convex_hull(&large)));
    });
}
