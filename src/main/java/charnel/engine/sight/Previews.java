package charnel.engine.sight;

import charnel.content.power.Power;
import charnel.engine.measure.Aiming;
import charnel.engine.measure.AttackOdds;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.GameState;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.PowerArea;
import charnel.engine.measure.PowerUse;
import charnel.engine.world.Actor;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Forecast;
import charnel.protocol.Preview;
import java.util.List;
import java.util.function.Function;

/** Dry runs of what the hero might aim. */
record Previews(GameState now) {
    Preview of(Aimed aimed, Pos target) {
        String talent = aimed.talent();
        Character letter = aimed.letter();
        if (talent != null) {
            return of(PowerUse.of(now, now.hero.body, now.catalogue.talent(talent)), target);
        }
        if (letter == null) {
            return weapon(target);
        }
        return now.hero
                .pack
                .find(letter)
                .map(now::kind)
                .filter(kind -> ItemNames.knowsKind(now, kind))
                .flatMap(kind -> PowerUse.of(now, now.hero.body, kind))
                .map(use -> of(use, target))
                .orElseGet(() ->
                        new Preview(FieldOfView.RADIUS, List.of(), List.of(target), List.of(), null, null, false));
    }

    private Preview weapon(Pos target) {
        Actor body = now.hero.body;
        AttackProfile arms = AttackProfile.of(now, body);
        return of(PowerUse.exact(Aiming.weapon(arms), 0), target, victim -> {
            Forecast.Blows blows = AttackOdds.blows(now, body, arms, victim);
            return new Preview.Odds(
                    victim.id,
                    blows.hitPercent(),
                    blows.maxDamage(),
                    blows.meanPerAttack() * 100 / Math.max(1, blows.hitPercent()),
                    null,
                    false);
        });
    }

    private Preview of(PowerUse use, Pos target) {
        return of(use, target, victim -> AttackOdds.of(now, now.hero.body, use, victim));
    }

    private Preview of(PowerUse use, Pos target, Function<Actor, Preview.Odds> odds) {
        PowerArea footprint = PowerArea.expected(now, use.power(), target);
        boolean landing = use.power().isPlainLeap();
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
                Aiming.warning(now, use, target).orElse(null),
                landing);
    }
}
