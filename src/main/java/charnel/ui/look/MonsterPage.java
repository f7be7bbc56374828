package charnel.ui.look;

import charnel.content.basic.Element;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.ItemView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.sheet.describe.Describe;
import charnel.text.English;
import charnel.text.Ids;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.ThreatWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the player knows of a monster in sight. For one behind glass, that includes the whole vault. */
record MonsterPage(Playthrough play, MonsterView monster) {
    static final int COLUMN = MiniMap.WIDTH + 2;
    static final int WIDTH = Page.WIDTH - COLUMN;
    private static final int HOARD_SHOWN = 4;

    Page page() {
        View view = play.view();
        GhostView ghost = monster.ghost();
        boolean vault = monster.sealed() && view.floor().isSealedIn(monster.pos());
        List<MonsterView> foes = vault ? occupants(view) : List.of(monster);
        Page page = new Page()
                .beside(
                        MiniMap.of(play, monster.pos(), vault),
                        COLUMN,
                        introduction().add(new Odds(view, monster).table(WIDTH)));
        if (ghost == null || ghost.wish() == null) {
            page.gap();
        }
        coming(page);
        if (!monster.ally()) {
            page.add(forecast(foes));
        }
        if (ghost != null && monster.hasGhostShape()) {
            page.add(new GhostPowers(view, ghost, monster).fields());
        }
        if (vault) {
            vault(page, foes);
        }
        if (ghost != null) {
            page.add(new WishFields(view, ghost).page(false));
        }
        if (ghost != null && !monster.ally()) {
            page.field("Ways out", new WaysOut(play).sentence(vault));
        }
        Describe describe = new Describe(view.catalogue());
        if (monster.hasGhostShape()) {
            return page.field("Nature", nature())
                    .section("In a fight")
                    .addAll(describe.fighting(monster, view.forecast(monster.id())));
        }
        // The description was shown above. Dropping it and the blank lines makes the rest fit the screen.
        describe.monster(monster, view.forecast(monster.id())).stream()
                .filter(line -> !line.isEmpty() && !line.equals(monster.kind().description()))
                .forEach(page::add);
        return page;
    }

    /** A ghost's fight is played out with its guards, so in a vault their pages show the same forecast. */
    private Page forecast(List<MonsterView> foes) {
        return foes.stream()
                .sorted(Comparator.comparing(foe -> foe.id() != monster.id()))
                .flatMap(foe -> Stream.ofNullable(foe.ghost()))
                .findFirst()
                .flatMap(ghost -> PlayedForecast.field(play, ghost))
                .orElseGet(() -> new Page().field("Forecast", Odds.verdict(play.view(), foes)));
    }

    private void coming(Page page) {
        MonsterView.WindUp windUp = monster.windUp();
        if (windUp != null) {
            page.field(
                    "Coming",
                    Text.of(windUp.talent().name(), Ink.BAD)
                            .and(" lands on the marks (" + Glyphs.MARK + ") after your next action. ")
                            .and(monster.ally() ? new Text() : answers(windUp)));
        }
    }

    /** The ways to answer an announced move. */
    static Text answers(MonsterView.WindUp windUp) {
        return Text.withNumbers(
                "Keep off the marks, break its sight of you, or deal it " + windUp.toInterrupt() + " more damage.");
    }

    /** The monsters behind the seal, ghosts first. */
    static List<MonsterView> occupants(View view) {
        return view.monsters().stream()
                .filter(other -> other.sealed() && !other.ally())
                .sorted(Comparator.comparing(other -> other.ghost() == null))
                .toList();
    }

    static void hoard(Page page, FloorView floor) {
        List<ItemView> all = floor.piles().stream()
                .filter(floor::isSealedOff)
                .flatMap(pos -> floor.items(pos).stream())
                .toList();
        List<ItemView> items = all.stream()
                .filter(item -> item.category() != ItemCategory.GOLD)
                .sorted(Comparator.comparing(item -> !item.artefact()))
                .toList();
        int gold = all.stream()
                .filter(item -> item.category() == ItemCategory.GOLD)
                .mapToInt(ItemView::count)
                .sum();
        Text hoard = Text.of(gold == 0 ? "" : gold + " gold", Ink.KEY);
        for (ItemView item : items.subList(0, Math.min(HOARD_SHOWN, items.size()))) {
            hoard.and(hoard.width() == 0 ? "" : ", ")
                    .and(item.name(), item.cursed() ? Ink.BAD : item.artefact() ? Ink.STRONG : Ink.KEY);
        }
        if (items.size() > HOARD_SHOWN) {
            hoard.and(" and " + (items.size() - HOARD_SHOWN) + " more");
        }
        page.field("Hoard", all.isEmpty() ? Text.of("None that you can see.") : hoard);
    }

    private void vault(Page page, List<MonsterView> foes) {
        Text company = company(
                play, foes.stream().filter(other -> other.id() != monster.id()).toList());
        for (GhostView unseen : new UnseenGhosts(play).ghosts()) {
            company.and(company.width() == 0 ? "" : ", ")
                    .and(English.possessive(unseen.departed().name()) + " ghost", Ink.GHOSTLY)
                    .and(" (out of sight, and not in the forecast)");
        }
        if (isPartlyHidden(play.view().floor())) {
            company.and(company.width() == 0 ? "Part" : "; part", Ink.FAINT)
                    .and(" of the vault is out of sight", Ink.FAINT);
        }
        if (company.width() > 0) {
            page.field("With it", company);
        }
        hoard(page, play.view().floor());
    }

    private static boolean isPartlyHidden(FloorView floor) {
        return floor.size().positions().stream()
                .anyMatch(pos -> floor.terrain(pos).isWalkable()
                        && floor.isSealedOff(pos)
                        && (!floor.isVisible(pos)
                                || pos.neighbours().stream().anyMatch(next -> floor.terrain(next) == Terrain.UNSEEN)));
    }

    private Page introduction() {
        Text threat = ThreatWords.of(play, monster);
        Page page = new Page(WIDTH).add(Glyphs.named(monster).spread(threat, WIDTH));
        GhostView ghost = monster.ghost();
        if (ghost != null) {
            page.add(GhostPages.lifeOf(play.view(), ghost.departed(), WIDTH));
        } else {
            page.add(monster.kind().description(), Ink.TEXT);
        }
        boolean saidAlready = ghost != null
                && monster.sealed()
                && play.view().floor().isSealedIn(monster.pos())
                && monster.statuses().isEmpty();
        return saidAlready ? page : page.add(English.capitalise(Glyphs.doing(play.view(), monster)), Ink.FAINT);
    }

    static Text company(Playthrough play, List<MonsterView> foes) {
        Map<String, List<MonsterView>> byName = foes.stream()
                .collect(Collectors.groupingBy(MonsterView::name, LinkedHashMap::new, Collectors.toList()));
        Text company = new Text();
        byName.forEach((name, alike) -> company.and(company.width() == 0 ? "" : ", ")
                .and(
                        alike.size() == 1 ? alike.get(0).kind().indefinite() : English.count(alike.size(), name),
                        Ink.STRONG)
                .and(" (")
                .and(ThreatWords.of(play, alike.get(0)))
                .and(")"));
        return company;
    }

    private String nature() {
        Stats stats = monster.stats();
        List<String> facts = new ArrayList<>();
        if (stats.has(Stat.UNDEAD)) {
            facts.add("weak to holy harm and Dispel Undead");
            facts.add("ignores poison, draining"
                    + (stats.has(Stat.INSUBSTANTIAL) ? ", torment and grips" : " and torment"));
        }
        Stream.of(Element.FIRE, Element.COLD, Element.ELECTRICITY)
                .filter(element -> element.percentTakenBy(stats) != 100)
                .collect(Collectors.groupingBy(
                        element -> element.percentTakenBy(stats) > 100 ? "weak to " : "resists ",
                        LinkedHashMap::new,
                        Collectors.mapping(Ids::of, Collectors.toList())))
                .forEach((how, elements) -> facts.add(how + English.list(elements)));
        if (stats.has(Stat.SEES_INVISIBLE)) {
            facts.add("sees the invisible");
        }
        if (play.view().ruleSet().haunts() && monster.sealed()) {
            facts.add("rises again unless buried");
        }
        return facts.isEmpty() ? "Flesh and blood, for now." : English.capitalise(String.join("; ", facts)) + ".";
    }
}
