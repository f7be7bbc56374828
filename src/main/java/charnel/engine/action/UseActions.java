package charnel.engine.action;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.creature.Deed;
import charnel.content.power.Ability;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Talent;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.magic.ItemEffects;
import charnel.engine.magic.ItemUse;
import charnel.engine.magic.Powers;
import charnel.engine.measure.Aiming;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.CastingRules;
import charnel.engine.measure.Kit;
import charnel.engine.measure.PowerUse;
import charnel.engine.measure.TalentLetters;
import charnel.engine.rules.Experience;
import charnel.engine.rules.Identification;
import charnel.engine.rules.Piety;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Journal;
import charnel.engine.world.PendingCommand;
import charnel.grid.Pos;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Casting, invoking, shooting, and using items: every way in which the hero uses a power. */
final class UseActions {

    private UseActions() {}

    static Outcome fire(PlayContext play, Command.Fire fire, Answer answer) {
        Actor body = play.hero.body;
        AttackProfile arms = AttackProfile.of(play, body);
        if (arms.reach() <= 1) {
            return new Refused("You wield nothing that shoots or reaches.");
        }
        if (play.has(body, Stat.CONFUSED)) {
            return new Refused("You are too confused to aim.");
        }
        PowerUse use = PowerUse.exact(Aiming.weapon(arms), 0);
        return hindrance(play, use, Aimed.WEAPON, fire.target(), fire, answer).orElseGet(() -> {
            Powers.resolve(play, Source.of(play, body, Source.Means.BLOW), use, fire.target(), null);
            return new Outcome.Took(arms.delay());
        });
    }

    static Outcome invoke(PlayContext play, Command.Invoke invoke, Answer answer) {
        Optional<Talent> known = play.hero.spells.containsKey(invoke.talent())
                ? Optional.of(play.catalogue.talent(invoke.talent()))
                : CastingRules.abilities(play).stream()
                        .filter(ability -> ability.id().equals(invoke.talent()))
                        .findFirst();
        if (known.isEmpty()) {
            return new Refused("You have no such spell or ability.");
        }
        Talent talent = known.get();
        return CastingRules.obstacle(play, talent)
                .<Outcome>map(Refused::new)
                .or(() -> hindrance(
                        play,
                        PowerUse.of(play, play.hero.body, talent),
                        Aimed.talent(talent.id()),
                        invoke.target(),
                        invoke,
                        answer))
                .orElseGet(() -> invoke(play, talent, targetOf(play, talent.power(), invoke.target()), answer));
    }

    static Outcome use(PlayContext play, Command.Use command, Answer answer) {
        Optional<Item> carried = play.hero.pack.find(command.letter());
        Optional<PowerUse> usable = carried.flatMap(item -> PowerUse.of(play, play.hero.body, play.kind(item)));
        if (usable.isEmpty()) {
            return carried.isEmpty() ? CarryActions.NOT_CARRIED : new Refused("That cannot be used by itself.");
        }
        Item item = carried.orElseThrow();
        Optional<String> obstacle = Kit.obstacle(play, play.hero.body, item);
        if (obstacle.isPresent()) {
            return balk(play, item, obstacle.get());
        }
        boolean revealed = tryOut(play, item);
        Optional<Outcome> hindrance =
                hindrance(play, usable.get(), Aimed.item(command.letter()), command.target(), command, answer);
        if (hindrance.isEmpty()) {
            if (!revealed) {
                ItemUse.announce(play, play.hero.body, play.kind(item));
            }
            return discharge(play, command, usable.get(), answer);
        }
        if (!revealed) {
            return hindrance.get();
        }
        // Trying an unknown item is never free: it is spent whether or not the player goes on.
        if (hindrance.get() instanceof Outcome.Asks asks) {
            play.log.say(Tone.NEWS, "If you cancel now, its power is wasted.");
            return new Outcome.Asks(new PendingCommand(asks.pending().prompt(), command, command.letter()));
        }
        return waste(play, command.letter());
    }

    static Outcome waste(PlayContext play, char letter) {
        play.log.say(Tone.PLAIN, "Its power is spent on nothing.");
        ItemUse.spend(play, play.hero.body, letter);
        return Outcome.TURN;
    }

    /** The prompt or refusal that stops a power being used yet: for a target, a warning or a choice. */
    private static Optional<Outcome> hindrance(
            PlayContext play, PowerUse use, Aimed aimed, @Nullable Pos target, Command command, Answer answer) {
        Power power = use.power();
        if (power.needsTarget() && target == null) {
            return Optional.of(Outcome.ask(new Prompt(Prompt.Kind.AIM, "Aim where?", List.of(), aimed), command));
        }
        Pos at = targetOf(play, power, target);
        return Aiming.refusal(play, power, at)
                .<Outcome>map(Refused::new)
                .or(() -> Aiming.warning(play, use, at)
                        .filter(warning -> !answer.confirmed())
                        .map(warning -> Outcome.confirm(warning + " Go ahead?", command)))
                .or(() -> ItemEffects.prompt(play, power)
                        .filter(prompt -> answer.choice() == null)
                        .map(prompt -> prompt.choices().isEmpty()
                                ? new Refused(ItemEffects.whyNone(power))
                                : Outcome.ask(prompt, command)));
    }

    private static Pos targetOf(PlayContext play, Power power, @Nullable Pos target) {
        return power.needsTarget() && target != null ? target : play.hero.body.pos;
    }

    private static Outcome invoke(PlayContext play, Talent talent, Pos target, Answer answer) {
        // A letter that the player has learnt must not pass to an ability that is gained later.
        Character letter = TalentLetters.ofAbilities(play).get(talent.id());
        if (letter != null) {
            play.hero.abilityLetters.put(talent.id(), letter);
        }
        int blood = CastingRules.bloodCost(play, talent);
        if (blood > 0) {
            play.hero.body.hp -= blood;
            play.log.say(Tone.HURT, "You pay in blood (" + blood + ").");
        }
        play.hero.mp = Math.max(0, play.hero.mp - CastingRules.magicCost(play, talent));
        play.hero.gold -= talent instanceof Ability ability ? ability.gold() : 0;
        int piety = CastingRules.pietyCost(play, talent);
        if (talent instanceof Spell spell) {
            if (spell.power().isForFighting()) {
                play.hero.lastFightingSpell = spell.id();
            }
            practise(play, spell);
            if (play.rng.percent(CastingRules.failure(play, spell))) {
                play.log.say(Tone.NEWS, "You miscast " + spell.name() + ".");
                return Outcome.TURN;
            }
        } else if (CastingRules.isDivine(play, talent)) {
            Experience.practise(play, Skill.INVOCATIONS);
        }
        Powers.invoke(play, play.hero.body, talent, target, answer.choice());
        Piety.change(play, -10 * piety);
        return Outcome.TURN;
    }

    private static void practise(PlayContext play, Spell spell) {
        Set<Purpose> purposes = EffectJudge.purposes(play.catalogue, spell.power());
        play.world.journal.addIf(
                purposes.contains(Purpose.ATTACK) && spell.power().has(Effect.Damage.class),
                Journal.Habit.ATTACK_SPELLS);
        play.world.journal.addIf(
                purposes.contains(Purpose.SUMMON) || purposes.contains(Purpose.RAISE), Journal.Habit.SUMMONS);
        // The dead cast a gift for the hero, who neither learns by it nor answers to a god for it.
        if (play.hero.spells.computeIfPresent(spell.id(), (id, casts) -> casts + 1) == null) {
            return;
        }
        spell.schools().forEach(school -> Experience.practise(play, school));
        if (play.rng.oneIn(2)) {
            Experience.practise(play, Skill.SPELLCASTING);
        }
        Piety.did(play, Deed.CAST_SPELL);
        if (spell.schools().contains(Skill.NECROMANCY)) {
            Piety.did(play, Deed.CAST_NECROMANCY);
        }
    }

    /** An unknown wand is found to be empty only by trying it, since a refusal would tell that for free. */
    private static Outcome balk(PlayContext play, Item item, String reason) {
        boolean onlyEmpty =
                Kit.obstacle(play, play.hero.body, item.withCharges(1)).isEmpty();
        if (!onlyEmpty || !tryOut(play, item)) {
            return new Refused(reason);
        }
        play.log.say(Tone.PLAIN, reason);
        return Outcome.TURN;
    }

    private static boolean tryOut(PlayContext play, Item item) {
        boolean revealed = Identification.discover(play, play.kind(item));
        if (revealed) {
            Piety.did(play, Deed.TRY_UNKNOWN);
            play.log.say(Tone.NEWS, "It is " + English.a(play.kind(item).name()) + ".");
        }
        return revealed;
    }

    private static Outcome discharge(PlayContext play, Command.Use command, PowerUse use, Answer answer) {
        ItemKind kind = play.kind(play.hero.pack.get(command.letter()));
        if (kind.category() == ItemCategory.POTION) {
            Piety.did(play, Deed.DRINK_POTION);
        }
        if (!kind.category().stacks()) {
            Experience.practise(play, Skill.EVOCATIONS);
        }
        ItemUse.use(
                play, play.hero.body, command.letter(), targetOf(play, use.power(), command.target()), answer.choice());
        return Outcome.TURN;
    }
}
