package charnel.ui.play;

import charnel.content.basic.Stat;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.ui.game.Playthrough;
import charnel.ui.options.Action;
import charnel.ui.options.Keymap;

/** The one-time hints, most pressing first. */
enum Hint {
    LOW_HP,
    HAUNT,
    REMAINS,
    VAULT,
    MONSTER,
    SPELL,
    NEW_SPELL,
    START,
    WOUNDED,
    UNKNOWN_ITEM;

    boolean applies(Playthrough play) {
        View view = play.view();
        return switch (this) {
            case LOW_HP -> play.isLow();
            case HAUNT -> !view.haunts().isEmpty();
            case REMAINS ->
                view.floor().landmarks().stream()
                        .anyMatch(mark -> mark.kind() == Landmark.Kind.REMAINS && mark.digging() > 0);
            case VAULT -> view.monsters().stream().anyMatch(monster -> monster.sealed() && monster.ghost() != null);
            case MONSTER -> view.isThreatened();
            case SPELL ->
                view.isThreatened()
                        && view.hero().offence().reach() <= 1
                        && play.readySpell().isPresent();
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

    String words(Keymap keys) {
        return switch (this) {
            case LOW_HP ->
                "nothing moves until you do, so stop and think. An ability (" + keys.name(Action.ABILITIES)
                        + "), or even an unknown potion (" + keys.name(Action.QUAFF) + ") or scroll ("
                        + keys.name(Action.READ) + "), may beat another blow.";
            case HAUNT ->
                "no wall stops a haunt and no weapon touches it. Bury its remains (" + keys.name(Action.DIG)
                        + "), engrave a slab, or take the stairs.";
            case REMAINS ->
                "a beaten ghost soon rises as a haunt. " + keys.name(Action.DIG)
                        + " walks to its remains (%), and again buries it: now, wounded, or after a rest, under its eye.";
            case VAULT ->
                "the ghost is sealed in until you choose to open the vault. " + keys.name(Action.EXAMINE)
                        + " and then v shows the odds, the hoard and its morgue.";
            case MONSTER ->
                "walk into a monster to attack it, or press " + keys.name(Action.FIGHT) + " to fight the nearest. "
                        + keys.name(Action.EXAMINE) + " shows the odds.";
            case SPELL ->
                keys.name(Action.CAST) + " casts a spell. " + keys.name(Action.FIRE)
                        + " repeats the last one that you aimed or summoned with.";
            case NEW_SPELL ->
                "you are ready for another spell. " + keys.name(Action.MEMORISE) + " memorises one from your library.";
            case START -> "you are the @. Move with the arrows, or press " + keys.name(Action.EXPLORE) + " to explore.";
            case WOUNDED -> keys.name(Action.REST) + " rests until you are healed, or something comes.";
            case UNKNOWN_ITEM ->
                "potions (" + keys.name(Action.QUAFF) + ") and scrolls (" + keys.name(Action.READ)
                        + ") are learnt by trying them, best in a quiet moment.";
        };
    }
}
