package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;

import charnel.content.basic.Element;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import charnel.engine.Scene;
import charnel.engine.magic.Powers;
import charnel.engine.measure.ActorNames;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Melee;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.text.Sentence;
import java.util.Optional;

/** Brings about a trigger's event between its bearer and a foe. Neither takes a turn of its own, unless it is the hero. */
record TriggerScene(Scene scene, Actor bearer, Actor foe) {

    /** What followed the event, if the trigger went off and each wound in its data was put down to it. */
    Optional<Change> setOff(Trigger trigger) {
        Power power = trigger.power();
        Stage.prepare(scene, power);
        Actor victim = bystander(1, !bearer.isHero());
        bystander(-1, bearer.isHero());
        if (power.effects().stream().anyMatch(effect -> effect instanceof Effect.Push push && push.tiles() < 0)) {
            // Only a foe at a distance can be dragged, so it must be the nearest.
            victim.pos = scene.hero().pos.plus(-3, -3);
        }
        if (trigger.on() == Trigger.Event.WEAKENED) {
            bearer.hp = play().maxHp(bearer) * HitPoints.WEAK / 100 + 1;
        }
        String words = Sentence.of(
                trigger.message(),
                ActorNames.noun(play(), bearer),
                ActorNames.noun(play(), trigger.on() == Trigger.Event.KILL ? victim : foe));
        Actor target = power.shape() == Power.Shape.SELF ? bearer : foe;
        return Optional.of(Change.by(scene, bearer, target, () -> cause(trigger, victim)))
                .filter(change -> change.told(words))
                .filter(change -> !power.has(Effect.Damage.class) || namesItsNoun(change, power));
    }

    private static boolean namesItsNoun(Change change, Power power) {
        return change.told("(" + power.noun() + ")") || change.told(power.noun() + " hits");
    }

    private void cause(Trigger trigger, Actor victim) {
        switch (trigger.on()) {
            case HIT, MISS -> Melee.attack(play(), bearer, foe);
            case DODGE -> Melee.attack(play(), foe, bearer);
            case HURT, SHOT, WEAKENED -> {
                if (trigger.element() == Element.PHYSICAL) {
                    Melee.attack(play(), foe, bearer);
                } else {
                    cast(foe, "magic-dart", bearer);
                }
            }
            case AFFLICTED -> cast(foe, "corpse-light", bearer);
            case CAST -> cast(bearer, "corpse-light", foe);
            case KILL -> HitPoints.hurt(play(), victim, victim.hp, Source.of(play(), bearer, Source.Means.BLOW));
            case DRINK -> scene.insist(new Command.Use(scene.give("potion-of-agility"), null));
            case READ -> scene.insist(new Command.Use(scene.give("scroll-of-mapping"), null));
            case WAIT -> scene.submit(Stage.WAIT);
            case STEP -> scene.move(Direction.NORTH);
            case SIGHT -> foe.noticed = false;
            case ARRIVE -> throw new IllegalArgumentException("the stage has no stairs");
        }
        scene.submit(new Command.Cancel());
    }

    private void cast(Actor caster, String spell, Actor at) {
        Powers.invoke(play(), caster, ALL.talent(spell), at.pos, null);
    }

    /** Someone to be killed or helped, placed so that a foe beside the hero is the nearer. */
    private Actor bystander(int east, boolean ally) {
        Actor bystander = Actor.of(ALL.monsters().get("ogre"), scene.hero().pos.plus(east, east));
        bystander.ally = ally;
        play().level().add(Stage.freeze(bystander));
        return bystander;
    }

    private PlayContext play() {
        return scene.play();
    }
}
