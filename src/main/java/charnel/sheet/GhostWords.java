package charnel.sheet;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.content.power.Ability;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.ghost.Manner;
import charnel.ghost.Wish;
import charnel.text.English;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A ghost in a few sentences: how it fights, what it wants and what it has to leave. */
public record GhostWords(Bones bones, Ghost ghost, Catalogue catalogue) {
    private static final int MOST_MOVES = 3;
    private static final int MOST_SPELLS = 2;

    /** For the player whose hero it was. */
    List<String> foretaste() {
        List<String> paragraphs = new ArrayList<>(List.of(fight("your", "you")));
        if (!bones.won()) {
            List<String> rest = new ArrayList<>();
            wish().ifPresent(wish -> rest.add("It wishes " + wish.text() + "."));
            offers().ifPresent(offers -> rest.add("Grant that, and it will leave you " + offers + "."));
            if (!rest.isEmpty()) {
                paragraphs.add(String.join(" ", rest));
            }
        }
        return paragraphs;
    }

    /** {@code whose} stands before its weapon, and {@code who} is the hero that it was. */
    public String fight(String whose, String who) {
        DeadHero.Weapon weapon = bones.hero().weapon();
        String armed = weapon == null ? "It " : "With " + whose + " " + weapon.name() + " in hand, it ";
        return armed + ghost.manner().style().habit() + "." + threats() + regrets(who);
    }

    public Optional<Wish> wish() {
        return new GhostFactory(catalogue).wish(bones);
    }

    /** As in "one of A, B and C, with the burden of D". */
    public Optional<String> offers() {
        List<Inherited> offers = new GhostFactory(catalogue).bequests(bones, ghost);
        List<String> names = offers.stream()
                .map(offer -> Wording.name(catalogue.bequests(), offer.bequest()))
                .toList();
        return offers.stream()
                .findFirst()
                .map(first -> English.either(names) + ", with the burden of "
                        + Wording.name(catalogue.burdens(), first.burden()));
    }

    private String threats() {
        List<String> moves = ghost.manner().moves().stream()
                .flatMap(id -> catalogue.abilities().find(id).stream())
                .sorted(Comparator.comparingInt(this::plainness))
                .limit(MOST_MOVES)
                .map(Ability::name)
                .toList();
        List<String> spells = ghost.spells().stream()
                .sorted(Comparator.comparing(id -> !id.equals(ghost.manner().announced())))
                .limit(MOST_SPELLS)
                .map(id -> Wording.name(catalogue.spells(), id))
                .toList();
        String casts = spells.isEmpty() ? "" : " It has not forgotten " + English.list(spells) + ".";
        return casts + (moves.isEmpty() ? "" : " Beware its " + English.list(moves) + ".");
    }

    /** What sets it apart comes first: the signature, the heavy blow, its god's powers, then the trick of its trade. */
    private int plainness(Ability move) {
        List<Boolean> marks = List.of(
                move.ghostsOf().contains(ghost.temperament().id()),
                move.windUp() != null,
                move.piety() > 0,
                move.ghostsOf().contains(bones.hero().background()),
                true);
        return marks.indexOf(true);
    }

    private String regrets(String who) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        ghost.manner().regrets().stream()
                .filter(regret -> regret.belonging() != Manner.Regret.TROPHY)
                .forEach(regret -> counts.merge(Wording.name(catalogue.items(), regret.item()), 1, Integer::sum));
        List<String> things = counts.entrySet().stream()
                .map(thing -> thing.getValue() == 1 ? thing.getKey() : English.plural(thing.getKey()))
                .toList();
        return things.isEmpty() ? "" : " It will use the " + English.list(things) + " that " + who + " never did.";
    }
}
