//! The report as one SVG picture: shares and strengths, the matchup table, and shares by day.

use crate::text::percent;
use crate::{Archetype, Meta};

const WIDTH: f64 = 1000.0;
const MARGIN: f64 = 24.0;
/// Where the archetypes' names end and the plots begin.
const LEFT: f64 = 320.0;
const RIGHT: f64 = WIDTH - MARGIN;
const ROWS: usize = 12;
const ROW: f64 = 28.0;
const LONGEST_NAME: usize = 42;

const INK: &str = "#1f2328";
const FAINT: &str = "#6e7781";
const GRID: &str = "#d8dee4";
/// Okabe and Ito's palette, whose colours stay apart for colour-blind readers.
const SERIES: [&str; 7] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", INK];
const BLUE: &str = SERIES[0];
const ORANGE: &str = SERIES[1];

/// A picture that grows downwards.
struct Canvas {
    shapes: String,
    bottom: f64,
}

impl Meta {
    /// The text of an SVG file.
    pub fn chart(&self) -> String {
        let mut canvas = Canvas { shapes: String::new(), bottom: 0.0 };
        let shown = &self.archetypes[..self.archetypes.len().min(ROWS)];
        self.draw_archetypes(&mut canvas, shown);
        self.draw_matchups(&mut canvas, shown);
        self.draw_days(&mut canvas);
        let height = canvas.bottom + MARGIN;
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' \
             viewBox='0 0 {WIDTH} {height}' font-family='Helvetica, Arial, DejaVu Sans, sans-serif' \
             font-size='12'>\n<title>The meta</title>\n\
             <rect width='100%' height='100%' fill='white'/>\n{}</svg>\n",
            canvas.shapes
        )
    }

    fn draw_archetypes(&self, canvas: &mut Canvas, shown: &[Archetype]) {
        let (bars, dots) = (160.0, LEFT + 240.0);
        canvas.heading(&format!("Archetypes in {} games", self.games), "Lines are 95% intervals.");
        let top = canvas.take(ROW) + ROW;
        canvas.text((LEFT, top - 14.0), "start", INK, "Share");
        for (x, colour, label) in
            [(dots, FAINT, "Win rate"), (dots + 100.0, BLUE, "With equal pilots")]
        {
            canvas.dot((x, top - 14.0), colour);
            canvas.text((x + 10.0, top - 14.0), "start", INK, label);
        }

        let intervals = |it: &Archetype| {
            let strength = it.strength.map(|it| (BLUE, [it.low, it.win_rate, it.high]));
            [Some((FAINT, [it.results.low, it.results.win_rate, it.results.high])), strength]
        };
        let ends = shown.iter().flat_map(intervals).flatten().flat_map(|(_, ends)| ends);
        let tenths =
            (10.0 * ends.fold(0.05, |reach, it| (it - 0.5).abs().max(reach))).ceil() as i32;
        let x = |rate: f64| {
            dots + (RIGHT - 12.0 - dots) * (0.5 + (rate - 0.5) * 5.0 / f64::from(tenths))
        };
        let bottom = top + ROW * shown.len() as f64;
        for tenth in 5 - tenths..=5 + tenths {
            let x = x(f64::from(tenth) / 10.0);
            canvas.line(&[(x, top), (x, bottom)], if tenth == 5 { FAINT } else { GRID }, 1.0);
            canvas.text((x, bottom + 12.0), "middle", FAINT, &format!("{}%", 10 * tenth));
        }
        let greatest = shown.iter().map(|it| it.share).fold(0.0, f64::max);
        for (index, archetype) in shown.iter().enumerate() {
            let (y, length) =
                (canvas.row(index, archetype, ROW), bars * archetype.share / greatest);
            canvas.rectangle((LEFT, y - 8.0), (length, 16.0), BLUE, 0.55);
            canvas.text((LEFT + length + 6.0, y), "start", INK, &percent(archetype.share));
            for (y, interval) in [y - 5.0, y + 4.0].into_iter().zip(intervals(archetype)) {
                let Some((colour, [low, rate, high])) = interval else { continue };
                canvas.line(&[(x(low), y), (x(high), y)], colour, 2.0);
                canvas.dot((x(rate), y), colour);
            }
        }
        canvas.take(ROW);
    }

    fn draw_matchups(&self, canvas: &mut Canvas, shown: &[Archetype]) {
        let (width, height) = ((RIGHT - LEFT) / ROWS as f64, 36.0);
        let middle = |column: usize| LEFT + width * (column as f64 + 0.5);
        let remark =
            "The row's win rate, over the games played. Strong colour: the interval excludes 50%.";
        canvas.heading("Matchups", remark);
        let y = canvas.take(ROW) + ROW / 2.0;
        (0..shown.len())
            .for_each(|at| canvas.text((middle(at), y), "middle", INK, &format!("#{}", at + 1)));
        for (row, archetype) in shown.iter().enumerate() {
            let y = canvas.row(row, archetype, height);
            for matchup in (0..shown.len()).filter_map(|column| self.matchup(row, column)) {
                let (x, rate) = (middle(matchup.opponent), matchup.results.win_rate);
                let opacity =
                    if matchup.is_clear() { 0.25 + 0.8 * (rate - 0.5).abs() } else { 0.07 };
                let colour = if rate > 0.5 {
                    BLUE
                } else if rate < 0.5 {
                    ORANGE
                } else {
                    FAINT
                };
                let corner = (x - width / 2.0, y - height / 2.0);
                canvas.rectangle(corner, (width - 1.0, height - 1.0), colour, opacity);
                canvas.text((x, y - 7.0), "middle", INK, &format!("{:.0}%", 100.0 * rate));
                canvas.text((x, y + 8.0), "middle", "#424a53", &matchup.results.games.to_string());
            }
        }
    }

    fn draw_days(&self, canvas: &mut Canvas) {
        let [first, .., last] = &self.days[..] else { return };
        canvas.heading("Share by day", "");
        let (height, left) = (220.0, LEFT + 36.0);
        let top = canvas.take(height + ROW);
        let shares = self.days.iter().flat_map(|day| day.shares.iter().take(SERIES.len()));
        let tenths = (10.0 * shares.fold(0.1, |most, &it| it.max(most))).ceil();
        let y = |share: f64| top + height * (1.0 - 10.0 * share / tenths);
        let span = (last.of - first.of).num_days() as f64;
        let x = |day: crate::Date| {
            left + (RIGHT - 36.0 - left) * (day - first.of).num_days() as f64 / span
        };
        for tenth in 0..=tenths as i32 {
            let y = y(f64::from(tenth) / 10.0);
            canvas.line(&[(left, y), (x(last.of), y)], GRID, 1.0);
            canvas.text((left - 6.0, y), "end", FAINT, &format!("{}%", 10 * tenth));
        }
        let mut labelled = f64::MIN;
        for day in &self.days {
            if x(day.of) - labelled > 85.0 {
                labelled = x(day.of);
                canvas.text((labelled, top + height + 14.0), "middle", FAINT, &day.of.to_string());
            }
        }
        for (index, (archetype, colour)) in self.archetypes.iter().zip(SERIES).enumerate() {
            let points: Vec<_> =
                self.days.iter().map(|day| (x(day.of), y(day.shares[index]))).collect();
            canvas.line(&points, colour, 2.0);
            let y = top + ROW * (index as f64 + 0.5);
            canvas.dot((MARGIN + 4.0, y), colour);
            canvas.text((MARGIN + 16.0, y), "start", INK, &label(index, archetype));
        }
    }
}

fn label(index: usize, Archetype { name, .. }: &Archetype) -> String {
    let dots = if name.chars().count() > LONGEST_NAME { "…" } else { "" };
    format!("#{} {name:.LONGEST_NAME$}{dots}", index + 1)
}

type Point = (f64, f64);

impl Canvas {
    /// Claims a strip at the bottom, and gives its top.
    fn take(&mut self, height: f64) -> f64 {
        self.bottom += height;
        self.bottom - height
    }

    fn heading(&mut self, title: &str, remark: &str) {
        let y = self.take(52.0) + 34.0;
        self.shapes += "<g font-size='16' font-weight='bold'>";
        self.text((MARGIN, y), "start", INK, title);
        self.shapes += "</g>\n";
        self.text((LEFT, y), "start", FAINT, remark);
    }

    /// Starts an archetype's row, and gives its middle.
    fn row(&mut self, index: usize, archetype: &Archetype, height: f64) -> f64 {
        let y = self.take(height) + height / 2.0;
        self.text((MARGIN, y), "start", INK, &label(index, archetype));
        y
    }

    /// Centres the words on `y`.
    fn text(&mut self, (x, y): Point, anchor: &str, colour: &str, words: &str) {
        let (words, y) = (words.replace('&', "&amp;").replace('<', "&lt;"), y + 4.0);
        self.shapes += &format!(
            "<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}' fill='{colour}'>{words}</text>\n"
        );
    }

    fn rectangle(&mut self, (x, y): Point, (width, height): Point, colour: &str, opacity: f64) {
        self.shapes += &format!(
            "<rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height:.1}' fill='{colour}' \
             opacity='{opacity:.2}'/>\n"
        );
    }

    fn line(&mut self, points: &[Point], colour: &str, width: f64) {
        let points: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        self.shapes += &format!(
            "<polyline points='{points}' fill='none' stroke='{colour}' stroke-width='{width}'/>\n"
        );
    }

    fn dot(&mut self, (x, y): Point, colour: &str) {
        self.shapes += &format!("<circle cx='{x:.1}' cy='{y:.1}' r='3.5' fill='{colour}'/>\n");
    }
}
