package charnel.host.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RatesTest {
    private final AtomicLong now = new AtomicLong();

    private void pass(Duration time) {
        now.addAndGet(time.toNanos());
    }

    @Test
    void steadyInputPassesAndAQuietSpellBuysOnlyOneBurst() {
        InputRate rate = new InputRate(100, now::get);
        for (int second = 0; second < 20; second++) {
            pass(Duration.ofSeconds(1));
            assertThat(rate.allows(100)).isTrue();
        }
        pass(Duration.ofHours(1));
        assertThat(rate.allows(400)).isTrue();
        assertThat(rate.allows(1)).isFalse();
    }

    @Test
    void ordinaryPlayNeverOwesARest() {
        WorkShare share = new WorkShare(now::get);
        for (int key = 0; key < 100_000; key++) {
            // Thirty keys a second, with a long journey now and then.
            pass(Duration.ofMillis(key % 1000 == 0 ? 2000 : 5));
            share.worked();
            assertThat(share.restOwed()).isZero();
            pass(Duration.ofMillis(28));
            share.rested();
        }
    }

    @Test
    void workWithoutPauseGetsAQuarterOfTheTimeAndAQuietSpellBuysOnlyOneBurst() {
        WorkShare share = new WorkShare(now::get);
        pass(Duration.ofHours(1));
        share.rested();
        long began = now.get();
        for (int second = 0; second < 105; second++) {
            pass(Duration.ofSeconds(1));
            share.worked();
            pass(share.restOwed());
            share.rested();
        }
        assertThat(Duration.ofNanos(now.get() - began)).isEqualTo(Duration.ofSeconds(400));
    }

    @Test
    void roomForAnAccountComesBackAfterAnHour() {
        HourlyLimit limit = new HourlyLimit(1, now::get);
        limit.count();
        pass(Duration.ofMinutes(59));
        assertThat(limit.hasRoom()).isFalse();
        pass(Duration.ofMinutes(1));
        assertThat(limit.hasRoom()).isTrue();
    }
}
