package charnel.ui.game;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.power.Power;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.TalentView;
import charnel.protocol.View;
import charnel.travel.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The launcher, spell or wand that is ready to be fired with one key. */
public final class Quiver {
    /**
     * Something that can be readied.
     *
     * @param id stays the same while the name and the letter change
     * @param cost its magic points or charges, in words
     */
    public record Entry(String id, String name, String cost, int magic, Shot shot) {}

    private final Playthrough play;

    /** What the panel shows. It is kept between frames, since finding it reads the whole pack. */
    private Optional<Entry> shown = Optional.empty();

    private HeroView.@Nullable Offence shownFor;

    Quiver(Playthrough play) {
        this.play = play;
    }

    public List<Entry> entries() {
        View view = play.view();
        List<Entry> entries = new ArrayList<>();
        HeroView.Offence offence = view.hero().offence();
        if (offence.reach() > 1) {
            entries.add(new Entry(
                    Command.Ready.WEAPON, offence.name(), "", 0, new Shot(Aimed.WEAPON, null, Command.Fire::new)));
        }
        fightingSpells().map(Quiver::spell).forEach(entries::add);
        view.inventory().forEach(item -> wand(item).ifPresent(entries::add));
        entries.removeIf(entry -> entry.shot().aimed() != null
                && view.preview(entry.shot().aimed(), view.hero().pos()).landing());
        return entries;
    }

    /** The player's choice, while they still have it. */
    public Optional<Entry> chosen() {
        return play.view().readied().flatMap(id -> find(entries(), id));
    }

    /** The player's choice, or else the weapon, or else a spell. Charges are never spent unasked. */
    public Optional<Entry> ready() {
        List<Entry> entries = entries();
        return play.view()
                .readied()
                .flatMap(id -> find(entries, id))
                .or(() -> find(entries, Command.Ready.WEAPON))
                .or(() ->
                        readySpell().flatMap(spell -> find(entries, spell(spell).id())))
                .or(() -> entries.stream().filter(entry -> entry.magic() > 0).findFirst());
    }

    /** The aimed or summoning spell that was cast last, or else the first that the hero knows. */
    public Optional<TalentView> readySpell() {
        return play.view()
                .lastFightingSpell()
                .flatMap(this::fightingSpell)
                .or(() -> fightingSpells().findFirst());
    }

    /** What is ready, for the panel. Its shot may be out of date. */
    public Optional<Entry> shown() {
        HeroView.Offence offence = play.view().hero().offence();
        if (shownFor == null || !shownFor.name().equals(offence.name())) {
            shown = ready();
            shownFor = offence;
        }
        return shown;
    }

    public void choose(Entry entry) {
        play.submit(new Command.Ready(entry.id()));
    }

    /** No step or wait changes the spells or the wands. */
    void note(Command command) {
        if (!(command instanceof Command.Move || command instanceof Command.Wait)) {
            shownFor = null;
        }
    }

    private Optional<TalentView> fightingSpell(String id) {
        return fightingSpells().filter(spell -> spell.talent().id().equals(id)).findFirst();
    }

    private Stream<TalentView> fightingSpells() {
        return play.view().spells().stream()
                .filter(spell -> spell.talent().power().isForFighting());
    }

    private static Optional<Entry> find(List<Entry> entries, String id) {
        return entries.stream().filter(entry -> entry.id().equals(id)).findFirst();
    }

    private static Entry spell(TalentView spell) {
        String id = spell.talent().id();
        boolean aimed = spell.talent().power().needsTarget();
        return new Entry(
                id,
                spell.talent().name(),
                spell.magic() + " MP",
                spell.magic(),
                new Shot(
                        aimed ? Aimed.talent(id) : null,
                        spell.obstacle(),
                        tile -> new Command.Invoke(id, aimed ? tile : null)));
    }

    private static Optional<Entry> wand(ItemView item) {
        ItemKind kind = item.kind();
        Power power = kind == null ? null : kind.power();
        if (kind == null || power == null || item.category() != ItemCategory.WAND || !power.needsTarget()) {
            return Optional.empty();
        }
        return Optional.of(new Entry(
                kind.id(),
                kind.name(),
                item.charges() + " left",
                0,
                new Shot(Aimed.item(item.letter()), null, tile -> new Command.Use(item.letter(), tile))));
    }
}
