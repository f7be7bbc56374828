package charnel.host.session;

import charnel.grid.Size;
import charnel.host.account.Account;
import charnel.host.account.AccountKey;
import charnel.host.lobby.Guest;
import charnel.host.lobby.LobbyScreen;
import charnel.host.watch.Broadcast;
import charnel.host.watch.Watcher;
import charnel.protocol.GameStarter;
import charnel.protocol.UserError;
import charnel.store.PlayerStore;
import charnel.store.Store;
import charnel.ui.App;
import charnel.ui.Entrance;
import charnel.ui.LaunchOptions;
import charnel.ui.display.Display;
import charnel.ui.display.StreamTerminal;
import charnel.ui.options.Options;
import charnel.ui.screen.ScreenStack;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.Signal;
import org.jspecify.annotations.Nullable;

/** A session at a terminal: the lobby, and whatever is played or watched from it. */
public final class PlayVisit extends Visit {
    /** A frame is copied for watchers, so its size must be bounded. */
    private static final Size LARGEST = new Size(300, 100);

    /** What a change of size counts for against the input rate. */
    private static final int RESIZE_BYTES = 8;

    private final TypedBytes typed = new TypedBytes();
    private final Pacer pacer = new Pacer();
    private volatile @Nullable RemoteDisplay display;
    private volatile @Nullable App app;
    private boolean reopen;
    private String farewell = "";

    public PlayVisit(Premises premises) {
        super(premises);
    }

    @Override
    int serve() {
        if (!hasTerminal() || "dumb".equals(environment.getEnv().get(Environment.ENV_TERM))) {
            throw new UserError(
                    "Playing needs a terminal that can move its cursor. Use ssh -t, or send the command 'help'.");
        }
        Account account = caller.account();
        premises.hidden().refresh();
        account.noteVisit(Instant.now());
        PlayerStore own = account.partOf(premises.store());
        try {
            new Stay(account, own).run();
            return 0;
        } finally {
            if (account.state() == Account.State.REMOVED) {
                // The last save may have put a file back.
                account.remove();
            } else {
                account.leaveNotices(own.notices().take());
            }
        }
    }

    @Override
    void receive(byte[] bytes, int from, int length) {
        noteActivity();
        if (allows(0, typed.available() + length)) {
            typed.add(bytes, from, length);
            onDisplay(RemoteDisplay::typed);
        }
    }

    @Override
    void endOfInput() {
        typed.end();
        onDisplay(RemoteDisplay::wake);
    }

    @Override
    void interrupt() {
        typed.end();
        onDisplay(RemoteDisplay::hangUp);
        pacer.release();
    }

    @Override
    void redraw() {
        onDisplay(RemoteDisplay::wakeWhenFree);
    }

    @Override
    void rescue() {
        Optional.ofNullable(app).ifPresent(App::stop);
    }

    @Override
    String reassurance() {
        return farewell.isEmpty() || caller.account().state() == Account.State.REMOVED ? "" : "Your game is saved.";
    }

    private void onDisplay(Consumer<RemoteDisplay> action) {
        RemoteDisplay now = display;
        if (now != null) {
            action.accept(now);
        }
    }

    private void measure(StreamTerminal terminal) {
        terminal.resize(side(Environment.ENV_COLUMNS, LARGEST.width()), side(Environment.ENV_LINES, LARGEST.height()));
    }

    private int side(String name, int most) {
        return Math.min(most, Integer.parseInt(environment.getEnv().getOrDefault(name, "0")));
    }

    /** The screens of this session. They are opened afresh after each game, and after a change of options. */
    private final class Stay implements Guest {
        private final Account account;
        private final OnAir onAir;
        private final GameStarter starter;
        private final Watcher watcher;
        private final StreamTerminal terminal = new StreamTerminal(typed, out);

        Stay(Account account, PlayerStore own) {
            this.account = account;
            onAir = new OnAir(account, premises.visits(), PlayVisit.this::redraw);
            starter = new HostedStarter(own.starter(premises.pools().autosaves()), PlayVisit.this, onAir);
            watcher = new Watcher(account.name(), () -> {
                noteActivity();
                redraw();
            });
        }

        void run() {
            environment.addSignalListener(
                    (channel, signal) -> {
                        if (allows(RESIZE_BYTES, 0)) {
                            measure(terminal);
                        }
                    },
                    Signal.WINCH);
            measure(terminal);
            App screens = new App(() -> starter, account.options().path(), this::openDisplay);
            app = screens;
            do {
                reopen = false;
                try {
                    farewell = screens.open(LaunchOptions.by(account.name()), this::openLobby);
                } finally {
                    watcher.leave();
                    reopen |= leaveGame();
                }
            } while (reopen && !isStopping() && pacer.waitFor(this::awaitLine));
        }

        /** Opening a display writes to the line, so a client that has stopped reading is not given one after another. */
        private boolean awaitLine() {
            try {
                return out.awaitSent(Duration.ofSeconds(premises.limits().loginSeconds()));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }

        private Display openDisplay(Options options) {
            RemoteDisplay opened = new RemoteDisplay(
                    terminal, options, environment.getEnv(), out, typed::hasEnded, pacer, onAir, premises);
            display = opened;
            opened.typed();
            if (isStopping()) {
                opened.hangUp();
            }
            return opened;
        }

        private void openLobby(Entrance entrance) {
            ScreenStack screens = entrance.ui().screens();
            screens.showFilesAs(premises.store()::shown);
            screens.push(new LobbyScreen(entrance, this));
        }

        private boolean leaveGame() {
            premises.visits().leaveGame(PlayVisit.this);
            return onAir.end();
        }

        @Override
        public Account account() {
            return account;
        }

        @Override
        public AccountKey key() {
            return caller.key();
        }

        @Override
        public Store store() {
            return premises.store();
        }

        @Override
        public GameStarter starter() {
            return starter;
        }

        @Override
        public Watcher watcher() {
            return watcher;
        }

        @Override
        public List<Broadcast> games() {
            return premises.visits().games();
        }

        @Override
        public void inLobby() {
            leaveGame();
        }

        @Override
        public void reopen() {
            reopen = true;
        }
    }
}
