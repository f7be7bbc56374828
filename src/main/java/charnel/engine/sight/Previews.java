package charnel.engine.sight;

import charnel.content.Effect;
import charnel.content.Power;
import charnel.content.Stat;
import charnel.engine.measure.Aiming;
import charnel.engine.measure.Arms;
import charnel.engine.measure.Chances;
import charnel.engine.measure.Footprint;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.Outlook;
import charnel.engine.measure.Situation;
import charnel.engine.measure.Use;
import charnel.engine.world.Actor;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Forecast;
import charnel.protocol.Preview;
import java.util.List;
import java.util.function.Function;

/** Dry runs of what the hero might aim. */
record Previews(Situation now) {
    Preview of(Aimed aimed, Pos target) {
        String talent = aimed.talent();
        Character letter = aimed.letter();
        if (talent != null) {
            return of(Use.of(now, now.hero.body, now.catalogue.talent(talent)), target);
        }
        if (letter == null) {
            return weapon(target);
        }
        return now.hero
                .pack
                .find(letter)
                .map(now::kind)
                .filter(kind -> ItemNames.knowsKind(now, kind))
                .flatMap(kind -> Use.of(now, kind))
                .map(use -> of(use, target))
                .orElseGet(() ->
                        new Preview(FieldOfView.RADIUS, List.of(), List.of(target), List.of(), null, null, false));
    }

    private Preview weapon(Pos target) {
        Actor body = now.hero.body;
        Arms arms = Arms.of(now, body);
        return of(Use.exact(Aiming.weapon(arms), 0), target, victim -> {
            Forecast.Blows blows = Outlook.blows(now, body, arms, victim);
            return new Preview.Odds(
                    victim.id,
                    blows.hitPercent(),
                    blows.maxDamage(),
                    Chances.meanAfterArmour(blows.maxDamage(), now.stats(victim).get(Stat.AC)),
                    null,
                    false);
        });
    }

    private Preview of(Use use, Pos target) {
        return of(use, target, victim -> Outlook.of(now, now.hero.body, use, victim));
    }

    private Preview of(Use use, Pos target, Function<Actor, Preview.Odds> odds) {
        Footprint footprint = Footprint.expected(now, use.power(), target);
        boolean landing =
                use.power().has(Effect.Leap.class) && use.power().effects().size() == 1;
        List<Actor> caught = landing ? List.of() : Aiming.caught(now, use, footprint);
        boolean stopsAtFirst = use.power().shape() == Power.Shape.DART;
        return new Preview(
                use.power().reach(),
                footprint.path(),
                footprint.area(),
                caught.stream()
                        .filter(actor -> !actor.isHero())
                        .limit(stopsAtFirst ? 1 : caught.size())
                        .map(odds)
                        .toList(),
                Aiming.refusal(now, use.power(), target).orElse(null),
                Aiming.warning(now, use, footprint).orElse(null),
                landing);
    }
}
