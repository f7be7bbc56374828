package charnel.ui.play;

import charnel.content.basic.Stat;
import charnel.content.dead.Bequest;
import charnel.protocol.GhostView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.text.Spelt;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.Heirlooms;
import charnel.ui.options.Action;
import charnel.ui.options.Keymap;

/** The one-time hints, most pressing first. */
enum Hint {
    WIND_UP,
    LOW_HP,
    HAUNT,
    REMAINS,
    SPEAK,
    HEIRLOOM,
    INHERITED_TALENT,
    BEQUEST,
    STAIN,
    VAULT,
    MONSTER,
    SPELL,
    NEW_SPELL,
    START,
    WOUNDED,
    UNKNOWN_ITEM;

    /** Whether its moment may be gone by the next key. */
    boolean isFleeting() {
        return this == WIND_UP || this == SPEAK || this == REMAINS;
    }

    boolean applies(Playthrough play) {
        View view = play.view();
        return switch (this) {
            case WIND_UP ->
                view.monsters().stream()
                        .anyMatch(monster -> monster.isThreat()
                                && monster.isAboutToHit(view.hero().pos()));
            case SPEAK -> new Listeners(view).all().stream().anyMatch(ghost -> !ghost.offering());
            case HEIRLOOM ->
                view.inventory().stream()
                        .anyMatch(item -> !item.equipped()
                                && Heirlooms.behind(view.hero(), item).isPresent());
            case INHERITED_TALENT ->
                view.hero().bequests().stream()
                        .anyMatch(held -> held.spell() != null
                                || view.catalogue()
                                        .bequests()
                                        .find(held.bequest())
                                        .map(Bequest::ability)
                                        .isPresent());
            case BEQUEST -> !view.hero().bequests().isEmpty();
            case STAIN ->
                !view.isThreatened()
                        && view.floor()
                                .landmarks(Landmark.Kind.STAIN)
                                .filter(mark -> view.floor().isVisible(mark.pos()))
                                .flatMap(mark -> view.stain(mark.subject()).stream())
                                .anyMatch(dead -> !dead.bones().lastMoments().isEmpty());
            case LOW_HP -> play.isLow();
            case HAUNT -> !view.haunts().isEmpty();
            case REMAINS -> view.floor().landmarks(Landmark.Kind.REMAINS).anyMatch(mark -> mark.digging() > 0);
            case VAULT -> view.monsters().stream().anyMatch(monster -> monster.sealed() && monster.ghost() != null);
            case MONSTER -> view.isThreatened();
            case SPELL ->
                view.isThreatened()
                        && view.hero().offence().reach() <= 1
                        && play.quiver().readySpell().isPresent();
            case NEW_SPELL ->
                !view.isThreatened()
                        && !view.spells().isEmpty()
                        && view.library().stream().anyMatch(spell -> spell.obstacle() == null);
            case START -> view.time() == 0;
            case WOUNDED ->
                view.hero().hp() * 3 < view.hero().maxHp() * 2
                        && !view.isThreatened()
                        && !view.hero().stats().has(Stat.NO_HEALING);
            case UNKNOWN_ITEM ->
                !view.isThreatened()
                        && view.inventory().stream()
                                .anyMatch(item ->
                                        item.kind() == null && item.category().stacks());
        };
    }

    String words(Playthrough play) {
        Keymap keys = play.keys();
        return switch (this) {
            case WIND_UP ->
                "that move lands next turn on the marked tiles (" + Glyphs.MARK
                        + "). Step off them, break its sight, or hurt it enough to stop it.";
            case SPEAK -> keys.name(Action.DIG) + " speaks with a ghost. Grant its wish, and it leaves you a power.";
            case HEIRLOOM -> "an heirloom does its work only in your hand. " + keys.name(Action.WIELD) + " wields it.";
            case INHERITED_TALENT ->
                keys.name(Action.ABILITIES) + " uses what you have inherited. " + keys.name(Action.CHARACTER)
                        + " shows your bequests and burdens.";
            case BEQUEST ->
                "you can hold " + Spelt.count(Bequest.room(play.view().hero().stats()), "bequest") + ". "
                        + keys.name(Action.CHARACTER) + " shows what each does, and its burden.";
            case STAIN ->
                "a hero died at that stain (" + Landmark.STAIN_GLYPH + "). Stand on it, and " + keys.name(Action.DIG)
                        + " shows how.";
            case LOW_HP ->
                "nothing moves until you do, so stop and think. An ability (" + keys.name(Action.ABILITIES)
                        + "), or even an unknown potion (" + keys.name(Action.QUAFF) + ") or scroll ("
                        + keys.name(Action.READ) + "), may beat another blow.";
            case HAUNT ->
                "no wall stops a haunt and no weapon touches it. Bury its remains (" + keys.name(Action.DIG)
                        + "), engrave a slab, or take the stairs.";
            case REMAINS ->
                "a beaten ghost soon rises as a haunt. " + keys.name(Action.DIG)
                        + " walks to its remains (%) and buries it"
                        + (burialPays(play.view()) ? ", which earns a choice of two bequests." : ".");
            case VAULT ->
                "the ghost is sealed in until you choose to open the vault. " + keys.name(Action.EXAMINE)
                        + " and then v shows the odds, the hoard and its morgue.";
            case MONSTER ->
                "walk into a monster to attack it, or press " + keys.name(Action.FIGHT) + " to fight the nearest. "
                        + keys.name(Action.EXAMINE) + " shows the odds.";
            case SPELL ->
                keys.name(Action.CAST) + " casts a spell. " + keys.name(Action.AUTOFIRE)
                        + " casts the one in the panel at the nearest foe.";
            case NEW_SPELL ->
                "you are ready for another spell. " + keys.name(Action.MEMORISE) + " memorises one from your library.";
            case START -> "you are the @. Move with the arrows, or press " + keys.name(Action.EXPLORE) + " to explore.";
            case WOUNDED -> keys.name(Action.REST) + " rests until you are healed, or something comes.";
            case UNKNOWN_ITEM ->
                "potions (" + keys.name(Action.QUAFF) + ") and scrolls (" + keys.name(Action.READ)
                        + ") are learnt by trying them, best in a quiet moment.";
        };
    }

    private static boolean burialPays(View view) {
        return view.ruleSet().lives()
                && view.floor()
                        .landmarks(Landmark.Kind.REMAINS)
                        .filter(mark -> mark.digging() > 0)
                        .allMatch(mark -> view.ghost(mark.subject())
                                .map(GhostView::leavesSomething)
                                .orElse(true));
    }
}
