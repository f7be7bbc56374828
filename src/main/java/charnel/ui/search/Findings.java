package charnel.ui.search;

import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Place;
import charnel.ghost.Ghost;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.sheet.describe.Describe;
import charnel.text.English;
import charnel.text.Ids;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.ItemPage;
import charnel.ui.look.GhostPages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything that the player has seen and could go back to. */
record Findings(View view) {
    /** A ware, with its index in its shop. */
    record Ware(FloorView floor, Landmark shop, int index, ItemView item) {
        boolean isListed() {
            return floor.isListed(shop.pos(), index);
        }
    }

    Stream<Finding> all() {
        Stream<Finding> seen = floors().flatMap(floor -> Stream.concat(
                floor.piles().stream().flatMap(pos -> floor.items(pos).stream().map(item -> lying(floor, pos, item))),
                floor.landmarks().stream()
                        .filter(mark -> floor.closesIn(mark.pos()).orElse(1) > 0)
                        .map(mark -> landmark(floor, mark))));
        return Stream.of(seen, wares().map(this::forSale), ghosts(), unmet())
                .flatMap(findings -> findings)
                .filter(finding -> isOpen(finding.place()));
    }

    Stream<Ware> wares() {
        return floors().flatMap(floor -> floor.landmarks(Landmark.Kind.SHOP).flatMap(shop -> {
            List<ItemView> items = floor.wares(shop.pos());
            return IntStream.range(0, items.size()).mapToObj(index -> new Ware(floor, shop, index, items.get(index)));
        }));
    }

    /** Shops that are on the map, but whose wares are unknown until the hero goes in. */
    long unenteredShops() {
        return floors().flatMap(
                        floor -> floor.landmarks(Landmark.Kind.SHOP).filter(shop -> !floor.isTrodden(shop.pos())))
                .count();
    }

    Finding forSale(Ware ware) {
        ItemView item = ware.item();
        return new Finding(
                ware.floor().place(),
                ware.shop().pos(),
                Glyphs.named(item)
                        .and("  $" + item.price(), item.price() <= view.hero().gold() ? Ink.KEY : Ink.FAINT),
                "for sale " + kindWords(item),
                () -> new Page()
                        .add("For sale at " + ware.shop().name() + ".", Ink.LABEL)
                        .add(ItemPage.of(view, item)));
    }

    private Stream<FloorView> floors() {
        return view.floors().stream().filter(floor -> isOpen(floor.place()));
    }

    private boolean isOpen(Place place) {
        return place.equals(view.floor().place())
                || !view.isClosed(view.catalogue().branch(place));
    }

    private Finding lying(FloorView floor, Pos pos, ItemView item) {
        Text label = Glyphs.named(item)
                .and(item.owner() == null ? "" : " (" + English.possessive(item.owner()) + ")", Ink.GHOSTLY);
        return new Finding(
                floor.place(), pos, label.and(seal(floor, pos)), kindWords(item), () -> ItemPage.of(view, item));
    }

    private static Text seal(FloorView floor, Pos pos) {
        return Text.of(floor.isSealedOff(pos) ? "  behind the seal" : "", Ink.FAINT);
    }

    /** In the plural, which holds the singular too. */
    private String kindWords(ItemView item) {
        List<String> words = new ArrayList<>(List.of(Ids.of(item.category()) + "s"));
        switch (item.category()) {
            case ARMOUR -> words.add("armor");
            case RING, AMULET -> words.add("jewellery jewelry");
            case BOOK -> words.add("spellbooks");
            default -> {}
        }
        if (item.artefact()) {
            words.add("artefacts artifacts");
        }
        ItemKind kind = item.kind();
        if (kind != null) {
            Optional.ofNullable(kind.weapon())
                    .ifPresent(weapon -> words.add(weapon.skill().title()));
            Optional.ofNullable(kind.slot()).ifPresent(slot -> words.add(Ids.of(slot)));
            kind.spells()
                    .forEach(id -> words.add(view.catalogue().spells().get(id).name()));
        }
        return String.join(" ", words);
    }

    private Finding landmark(FloorView floor, Landmark mark) {
        String words = switch (mark.kind()) {
            case STAIRS ->
                floor.closesIn(mark.pos()).isPresent()
                        ? "stairs portals"
                        : "stairs " + floor.terrain(mark.pos()).label();
            case SEAL -> "seals vaults";
            case RESTING_PLACE -> "dead ghosts awaited";
            case REMAINS -> "dead";
            case GRAVE, STAIN -> "dead " + Ids.of(mark.kind()) + "s";
            default -> Ids.of(mark.kind()) + "s";
        };
        return new Finding(
                floor.place(),
                mark.pos(),
                Glyphs.named(floor, mark).and(seal(floor, mark.pos())),
                words,
                () -> description(floor, mark));
    }

    private Page description(FloorView floor, Landmark mark) {
        Catalogue catalogue = view.catalogue();
        Describe describe = new Describe(catalogue);
        Page page = new Page();
        switch (mark.kind()) {
            case ALTAR -> page.addAll(describe.god(catalogue.gods().get(mark.subject())));
            case TRAP ->
                page.addAll(describe.trap(catalogue.traps().get(mark.subject()), catalogue.danger(floor.place())));
            case SHOP ->
                page.add(
                        floor.isTrodden(mark.pos())
                                ? "It has "
                                        + English.count(floor.wares(mark.pos()).size(), "thing") + " for sale."
                                : "You have not been in.");
            case STAIRS -> page.add("It leads to " + mark.subject() + ". " + mark.detail());
            case SEAL -> page.add(mark.detail());
            default ->
                view.ghost(mark.subject())
                        .map(GhostView::departed)
                        .or(() -> view.stain(mark.subject()))
                        .ifPresent(dead -> page.add(life(dead)));
        }
        return page;
    }

    /** Those that are up and about. Each is sought where it is in sight, or else at its remains. */
    private Stream<Finding> ghosts() {
        return view.chronicle().ghosts().stream()
                .filter(met ->
                        met.standing() == Chronicle.Standing.WALKING || met.standing() == Chronicle.Standing.HAUNTING)
                .map(met -> {
                    Departed dead = met.ghost().departed();
                    Stream<Pos> inSight = view.monsters().stream()
                            .filter(monster -> monster.isGhostOf(dead.id()))
                            .map(MonsterView::pos);
                    Stream<Pos> remains = floors().flatMap(floor -> floor.landmarks().stream())
                            .filter(mark -> mark.kind() == Landmark.Kind.REMAINS
                                    && mark.subject().equals(dead.id()))
                            .map(Landmark::pos);
                    return new Finding(
                            met.place(),
                            Stream.concat(inSight, remains).findFirst().orElse(null),
                            Glyphs.named(met.ghost())
                                    .and(met.standing() == Chronicle.Standing.HAUNTING ? ", haunting" : ""),
                            "dead ghosts",
                            () -> life(dead));
                });
    }

    private Stream<Finding> unmet() {
        return view.awaited().stream()
                .filter(awaited -> view.ghost(awaited.departed().id()).isEmpty())
                .map(awaited -> new Finding(
                        Place.parse(awaited.place()),
                        null,
                        Glyphs.mark(Ghost.GLYPH, Ink.GHOSTLY)
                                .and(awaited.departed().name(), Ink.GHOSTLY)
                                .and(", who awaits you: not yet found"),
                        "dead ghosts awaited",
                        () -> life(awaited.departed())));
    }

    private Page life(Departed dead) {
        return GhostPages.lifeOf(view, dead, Page.WIDTH);
    }
}
