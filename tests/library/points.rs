//! Geometry on a small grid, and on the same grid stretched to the largest coordinates.

use crate::for_sizes_up_to;
use crate::geometry::{convex_hull, cross, orientation, segments_intersect, Point};
use crate::geometry::{doubled_area, squared_distance};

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

#[test]
fn arithmetic_and_distances_agree_with_the_coordinates() {
    for_sizes_up_to(0, |random, _| {
        let [x, y, dx, dy] = [(); 4].map(|()| random.between(-1, 1));
        let (start, step) = (Point::new(x, y), Point { x: dx, y: dy });
        let end = Point::new(x + dx, y + dy);
        assert_eq!((start + step, end - step), (end, start));
        assert_eq!(step * 3, Point::new(3 * dx, 3 * dy));
        assert_eq!(-step, Point::new(-dx, -dy));
        let mut moved = start;
        moved += step;
        assert_eq!(moved, end);
        moved -= start;
        assert_eq!(moved, step);
        let squared = i128::from(dx * dx + dy * dy);
        assert_eq!(squared_distance(start, end), squared);
        assert_eq!(
            squared_distance(stretched(start), stretched(end)),
            squared << 122
        );
    });
}

#[test]
fn the_area_under_a_bar_chart_is_the_sum_of_its_bars() {
    for_sizes_up_to(10, |random, n| {
        let heights: Vec<i64> = (0..n).map(|_| random.between(1, 9)).collect();
        let mut corners = vec![Point::new(n as i64, 0), Point::new(0, 0)];
        for (x, &height) in (0..).zip(&heights) {
            corners.extend([Point::new(x, height), Point::new(x + 1, height)]);
        }
        corners.rotate_left(random.between(0, 2 * n as i64) as usize);
        let area = i128::from(heights.iter().sum::<i64>());
        assert_eq!(doubled_area(&corners), -2 * area);
        corners.reverse();
        assert_eq!(doubled_area(&corners), 2 * area);
    });
    assert_eq!(doubled_area(&[]), 0);
    // The largest square, less a triangle of area 2. The sum overflows at the fourth corner.
    let notched = [
        (-2, -2),
        (2, -2),
        (2, 2),
        (-2, 2),
        (-2, 1),
        (0, 1),
        (-2, -1),
    ];
    let corners = notched.map(|(x, y)| stretched(Point { x, y }));
    assert_eq!(doubled_area(&corners), (2 * (16 - 2)) << 122);
}
