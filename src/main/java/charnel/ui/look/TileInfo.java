package charnel.ui.look;

import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.basic.Terrain;
import charnel.content.floor.Trap;
import charnel.ghost.GhostFactory;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.HauntView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.sheet.describe.Describe;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import charnel.ui.dead.LastMoments;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.ItemPage;
import charnel.ui.hud.ThreatWords;
import charnel.ui.options.Action;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One tile under a cursor, and what is known to be there. */
record TileInfo(Playthrough play, FloorView floor, Pos pos) {
    Optional<MonsterView> monster() {
        return isPresent() ? play.view().monsterAt(pos) : Optional.empty();
    }

    Optional<HauntView> haunt() {
        return isPresent()
                ? play.view().haunts().stream()
                        .filter(haunt -> haunt.pos().equals(pos))
                        .findFirst()
                : Optional.empty();
    }

    Optional<GhostView> ghost() {
        return monster()
                .map(MonsterView::ghost)
                .or(() -> haunt().map(HauntView::ghost))
                .or(this::waiting);
    }

    /** Adds the keys for the morgue and the last moments of whoever is here. */
    FooterKeys offerTheDead(FooterKeys footer) {
        return ghost().map(ghost -> GhostPages.offer(footer, play, ghost))
                .or(() -> stained().map(dead -> LastMoments.offer(footer, play.screens(), dead)))
                .orElse(footer);
    }

    boolean isStained() {
        return stained().isPresent();
    }

    private Optional<Text> unseen() {
        return isPresent() && play.unseen().tiles().contains(pos)
                ? Optional.of(Glyphs.mark(Glyphs.UNSEEN, Glyphs.SENSED)
                        .and("Something unseen was here. It may have moved since."))
                : Optional.empty();
    }

    private Optional<GhostView> waiting() {
        return landmark(Landmark.Kind.RESTING_PLACE).flatMap(mark -> play.view().ghost(mark.subject()));
    }

    private Optional<Departed> stained() {
        return landmark(Landmark.Kind.STAIN).flatMap(mark -> play.view().stain(mark.subject()));
    }

    private Optional<Landmark> landmark(Landmark.Kind kind) {
        return floor.landmarksAt(pos).filter(mark -> mark.kind() == kind).findFirst();
    }

    /** A few lines for the foot of the screen. */
    List<Text> summary() {
        List<Text> lines = new ArrayList<>();
        monster().ifPresent(monster -> {
            Text line =
                    Glyphs.named(monster).and(Text.withNumbers("  " + monster.hp() + "/" + monster.maxHp() + " HP  "));
            lines.add(line.and(ThreatWords.of(play, monster)).and("  " + Glyphs.doing(play.view(), monster)));
            if (!monster.ally()) {
                MonsterView.WindUp windUp = monster.windUp();
                lines.add(
                        windUp == null
                                ? new Odds(play.view(), monster).summary()
                                : Text.of(windUp.talent().name() + " lands after your next action.", Ink.BAD));
                if (windUp != null) {
                    lines.add(MonsterPage.answers(windUp));
                }
            }
        });
        waiting().ifPresent(ghost -> {
            lines.add(Glyphs.named(ghost)
                    .and("  waiting  ")
                    .and(ThreatWords.played(play, ghost).orElseGet(Text::new)));
            lines.addAll(new WishFields(play.view(), ghost)
                    .page(false).lines().stream().limit(1).toList());
        });
        haunt().ifPresent(haunt -> lines.add(
                Glyphs.named(haunt).and(", " + English.a(haunt.temperament().title()) + ". Nothing touches it.")));
        unseen().ifPresent(lines::add);
        List<ItemView> items = floor.items(pos);
        if (!items.isEmpty()) {
            lines.add(Glyphs.named(items.get(0)).and(items.size() > 1 ? " and " + (items.size() - 1) + " more" : ""));
        }
        if (lines.isEmpty()
                || (floor.terrain(pos) != Terrain.FLOOR && waiting().isEmpty())
                || floor.cloud(pos).isPresent()) {
            lines.add(ground());
        }
        if (monster().isEmpty()) {
            landmark(Landmark.Kind.STAIRS).ifPresent(stairs -> lines.addAll(wayOn(stairs)));
        }
        landmark(Landmark.Kind.STAIN).ifPresent(stain -> lines.add(Text.of(stain.detail(), Ink.GHOSTLY)));
        if (isPresent() && monster().isEmpty()) {
            play.view().monsters().stream()
                    .filter(monster -> monster.isAboutToHit(pos))
                    .flatMap(monster -> Stream.ofNullable(monster.windUp()))
                    .forEach(windUp -> lines.add(
                            Text.of(windUp.talent().name() + " lands here after your next action.", Ink.BAD)));
        }
        return lines.stream().map(line -> line.clipped(Page.WIDTH)).toList();
    }

    /** For stairs into another branch: their terms, and what the place is like. */
    private List<Text> wayOn(Landmark stairs) {
        Ways ways = new Ways(play.view());
        String terms = ways.terms(floor, stairs);
        Page page = new Page();
        if (!terms.isEmpty()) {
            page.add(Text.of(English.capitalise(terms) + ".", Ink.KEY).clipped(Page.WIDTH));
        }
        ways.beyond(floor, stairs).ifPresent(branch -> page.add(branch.description()));
        return page.lines();
    }

    /** The tile's terrain, and any cloud on it. */
    Text ground() {
        Text line = new Text();
        if (isPresent() && pos.equals(play.view().hero().pos())) {
            line.and("You are here: ", Ink.STRONG);
        }
        line.and(floor.landmarksAt(pos)
                .findFirst()
                .map(mark -> Glyphs.named(floor, mark)
                        .and(mark.kind() == Landmark.Kind.STAIRS ? " (" + mark.subject() + ")" : ""))
                .orElseGet(() -> Text.of(floor.terrain(pos).label())));
        floor.waypoints().stream()
                .filter(waypoint -> waypoint.pos().equals(pos))
                .forEach(waypoint -> line.and(", waypoint " + waypoint.digit()));
        floor.corpse(pos).ifPresent(corpse -> line.and(", with " + English.a(corpse + " corpse")));
        floor.cloud(pos).ifPresent(cloud -> line.and(", in ").and(cloud.name(), Ink.of(cloud.colour())));
        boolean remembered = floor.terrain(pos) != Terrain.UNSEEN && !floor.isVisible(pos);
        return line.and(floor.isSealedOff(pos) ? ", behind the seal" : "")
                .and(remembered ? " (out of sight)" : "", Ink.FAINT);
    }

    /** Opens the full description. */
    void describe() {
        play.screens().push(description());
    }

    private Screen description() {
        ScreenStack screens = play.screens();
        FooterKeys footer = offerTheDead(new FooterKeys())
                .add(Key.ESCAPE, "back", screens::pop)
                .or(Key.ENTER);
        String title = monster()
                .map(MonsterView::name)
                .or(() -> haunt().map(HauntView::name))
                .or(() -> landmark(Landmark.Kind.RESTING_PLACE).map(Landmark::name))
                .orElse("What is here");
        return new Pager(screens, Text.of(English.capitalise(title), Ink.STRONG), this::page, footer);
    }

    private Page page() {
        Page page =
                monster().map(monster -> new MonsterPage(play, monster).page()).orElseGet(Page::new);
        haunt().ifPresent(haunt -> describe(page.gap(), haunt));
        unseen().ifPresent(line -> page.gap().add(line).add("Walk into the mark to strike whatever is still there."));
        waiting()
                .ifPresent(ghost -> page.gap()
                        .add(Glyphs.named(ghost).and(" waits here, and fights only if you call it out."))
                        .add(new GhostBrief(play, ghost.departed().id()).page()));
        if (!floor.isSealedOff(pos) || monster().isEmpty()) {
            describeGround(page);
        }

        return page;
    }

    private void describe(Page page, HauntView haunt) {
        page.add(Glyphs.named(haunt).and(", " + English.a(haunt.temperament().title())))
                .add(GhostPages.lifeOf(play.view(), haunt.ghost().departed(), Page.WIDTH))
                .gap();
        play.view()
                .catalogue()
                .haunts()
                .find(haunt.temperament().id())
                .ifPresent(kind -> page.addAll(new Describe(play.view().catalogue())
                                .haunt(
                                        kind,
                                        haunt.ghost().departed().bones().hero().xl()))
                        .gap());
        page.field(
                "Why",
                new GhostFactory(play.view().catalogue())
                        .build(haunt.ghost().departed())
                        .working()
                        .temperament());
        page.field(
                "Ways out",
                "No wall stops it and no weapon touches it. Bury its remains ("
                        + play.keys().name(Action.DIG)
                        + ", standing on them), engrave a slab with its name, or leave this floor.");
    }

    private void describeGround(Page page) {
        Catalogue catalogue = play.view().catalogue();
        Describe describe = new Describe(catalogue);
        int danger = catalogue.danger(floor.place());
        for (ItemView item : floor.items(pos)) {
            page.gap().add(Glyphs.named(item)).add(ItemPage.of(play.view(), item));
        }
        floor.cloud(pos)
                .ifPresent(cloud -> page.gap()
                        .add(Glyphs.mark(Symbol.CLOUD.code(), Ink.of(cloud.colour()))
                                .and(cloud.name()))
                        .addAll(describe.cloud(cloud, danger)));
        Optional<Landmark> landmark = floor.landmarksAt(pos).findFirst();
        if (waiting().isPresent()
                || (landmark.isEmpty()
                        && floor.terrain(pos) == Terrain.FLOOR
                        && !page.lines().isEmpty())) {
            return;
        }
        Optional<Departed> stained = stained();
        if (stained.isPresent()) {
            page.gap()
                    .add(ground())
                    .add(stained.get().name() + " died on this floor. The stain does no harm.")
                    .add(GhostPages.lifeOf(play.view(), stained.get(), Page.WIDTH));
            return;
        }
        String detail = landmark.map(Landmark::detail)
                .filter(words -> !words.isEmpty())
                .orElse(floor.terrain(pos).description());
        Optional<Trap> trap = landmark.filter(mark -> mark.kind() == Landmark.Kind.TRAP)
                .flatMap(mark -> catalogue.traps().find(mark.subject()));
        page.gap()
                .add(ground())
                .addAll(trap.map(known -> describe.trap(known, danger)).orElse(List.of(detail)));
        landmark.filter(mark -> mark.digging() > 0)
                .ifPresent(mark -> page.add((mark.kind() == Landmark.Kind.GRAVE
                                ? "Robbing it would raise its ghost, after "
                                : "Burial would take ")
                        + English.count(mark.digging(), "turn") + " of digging ("
                        + play.keys().name(Action.DIG) + ")."));
    }

    private boolean isPresent() {
        return floor.place().equals(play.view().floor().place());
    }
}
