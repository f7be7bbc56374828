package charnel.sheet.describe;

import charnel.content.basic.Element;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import charnel.text.English;
import java.util.List;

/** Describes a power that goes off by itself: on what event, how often, and what it does to whom. */
record TriggerWords(PowerWords powers) {
    /** The words for whoever has the trigger. */
    enum Bearer {
        HERO("you", "you", "your", ""),
        MONSTER("it", "it", "its", "s");

        private final String subject;
        private final String object;
        private final String possessive;
        private final String verbEnding;

        Bearer(String subject, String object, String possessive, String verbEnding) {
            this.subject = subject;
            this.object = object;
            this.possessive = possessive;
            this.verbEnding = verbEnding;
        }

        private String does(String verb) {
            return subject + " " + verb + verbEnding;
        }
    }

    List<String> forHero(List<Trigger> triggers, int potency) {
        return triggers.stream()
                .map(trigger -> trigger(trigger, potency, Bearer.HERO))
                .toList();
    }

    String trigger(Trigger trigger, int potency, Bearer bearer) {
        Power power = trigger.power();
        EffectWords words = new EffectWords(powers.catalogue(), potency);
        var limits = new Paragraphs()
                .lineIf(trigger.chance() > 0 && trigger.chance() < 100, trigger.chance() + "% of the time")
                .lineIf(trigger.cooldown() > 1, "at most once in " + English.count(trigger.cooldown(), "turn"))
                .done();
        var outcomes = new Paragraphs()
                .lineIf(!power.effects().isEmpty(), words.of(power.effects()) + target(trigger, bearer))
                .lineIf(!power.onUser().isEmpty(), words.of(power.onUser()) + " (on " + bearer.object + ")")
                .done();
        return "When " + event(trigger, bearer) + (limits.isEmpty() ? "" : " (" + String.join(", ", limits) + ")")
                + ": " + String.join("; ", outcomes) + ".";
    }

    private static String event(Trigger trigger, Bearer bearer) {
        Element element = trigger.element();
        String with = element == null ? "" : " with " + EffectWords.damageOf(element);
        return switch (trigger.on()) {
            case HIT -> bearer.possessive + " blow or shot lands";
            case MISS -> bearer.possessive + " blow or shot misses";
            case DODGE -> bearer.does("dodge") + " or " + "block" + bearer.verbEnding + " a blow or shot";
            case HURT -> "a foe hurts " + bearer.object + with;
            case SHOT -> "a foe hurts " + bearer.object + " from afar" + with;
            case WEAKENED -> bearer.does("fall") + " under a third of " + bearer.possessive + " HP";
            case AFFLICTED -> "a foe gives " + bearer.object + " a harmful status";
            case KILL -> bearer.does("kill");
            case CAST -> bearer.does("cast") + " a spell";
            case DRINK -> bearer.does("drink") + " a potion";
            case READ -> bearer.does("read") + " a scroll";
            case WAIT -> bearer.does("wait") + " with a foe in view";
            case STEP -> bearer.does("step") + " with a foe in view";
            case SIGHT -> "a foe comes into view";
            case ARRIVE -> bearer.does("come") + " to a floor by the stairs";
        };
    }

    private static String target(Trigger trigger, Bearer bearer) {
        Power power = trigger.power();
        String radius = English.count(power.radius(), "tile");
        if (power.shape() == Power.Shape.SELF) {
            return " (on " + bearer.object + ")";
        }
        if (!power.needsTarget()) {
            String who = power.affects() == null ? "all" : power.affects() == Power.Affects.FOES ? "foes" : "allies";
            return " (on " + who + " within " + radius + ")";
        }
        String aim = switch (trigger.on()) {
            case KILL -> "where the victim stood";
            case CAST, DRINK, READ, WAIT, STEP, ARRIVE -> "at the nearest foe";
            default -> "at that foe";
        };
        return " (" + aim + (power.reach() == 1 ? ", if adjacent" : ", range " + power.reach())
                + (power.radius() > 0 ? ", radius " + power.radius() : "") + ")";
    }
}
