package app_test

import (
	"bytes"
	"io"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// installation runs the programs of a database server, for a test that must not disturb the shared one.
type installation struct {
	t         *testing.T
	bin, data string
	// user is nobody when the test runs as root, which PostgreSQL refuses to be.
	user *syscall.Credential
}

// installedAt skips the test unless the variable names the folder of the programs.
func installedAt(t *testing.T, variable string) installation {
	in := installation{t: t, bin: os.Getenv(variable)}
	if in.bin == "" {
		t.Skip(variable + " is not set")
	}
	// Not t.TempDir, which is closed to other users and may be too long for a socket.
	parent := os.Getenv("PABAL_SERVERS_TMP")
	if parent == "" {
		parent = "/var/tmp"
	}
	var err error
	in.data, err = os.MkdirTemp(parent, "pabal-test.")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(in.data)) })
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		require.NoError(t, err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		require.NoError(t, os.Chown(in.data, uid, gid))
		in.user = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	return in
}

func (in installation) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(in.bin, program), args...)
	command.Dir, command.Env = in.data, []string{"TMPDIR=" + in.data, "HOME=" + in.data}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: in.user, Pdeathsig: syscall.SIGKILL}
	return command
}

func (in installation) run(program string, args ...string) {
	in.t.Helper()
	output, err := in.command(program, args...).CombinedOutput()
	require.NoError(in.t, err, "%s", output)
}

// serve starts a server, waits until url opens, and ends the server by a signal with the test.
func (in installation) serve(url string, stop syscall.Signal, program string, args ...string) {
	in.t.Helper()
	var output bytes.Buffer
	server := in.command(program, args...)
	server.Stdout, server.Stderr = &output, &output
	require.NoError(in.t, server.Start())
	exited := make(chan struct{})
	go func() {
		_ = server.Wait() // it ends by a signal
		close(exited)
	}()
	in.t.Cleanup(func() {
		_ = server.Process.Signal(stop) // it may have ended by itself
		<-exited
	})
	dbtest.Until(in.t, program+" answers", func() bool {
		select {
		case <-exited:
			require.FailNow(in.t, program+" ended", output.String())
		default:
		}
		d, err := db.Open(in.t.Context(), url, db.Options{})
		return err == nil && d.Close() == nil
	})
}

func postgresURL(addresses string) string {
	return "postgres://postgres@" + addresses + "/postgres?sslmode=disable"
}

// startPostgres returns the addresses of a new primary, and of a standby that streams from it.
func startPostgres(t *testing.T) (primary, standby string) {
	in := installedAt(t, "PABAL_TEST_POSTGRES_BIN")
	serve := func(folder string) string {
		port := freePort(t)
		in.serve(postgresURL("127.0.0.1:"+port), syscall.SIGQUIT,
			"postgres", "-D", folder, "-h", "127.0.0.1", "-p", port, "-k", "", "-c", "fsync=off")
		return "127.0.0.1:" + port
	}
	in.run("initdb", "-D", "primary", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
	primary = serve("primary")
	in.run("pg_basebackup", "-d", postgresURL(primary), "-D", "standby", "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
	return primary, serve("standby")
}

// startMySQL returns the address of a new server, whose root has no password.
func startMySQL(t *testing.T) string {
	in, port := installedAt(t, "PABAL_TEST_MYSQL_BIN"), freePort(t)
	options := []string{"--no-defaults", "--datadir=" + in.data + "/data", "--performance-schema=OFF", "--skip-log-bin"}
	in.run("mysqld", append(options, "--initialize-insecure")...)
	in.serve("mysql://root@127.0.0.1:"+port+"/mysql", syscall.SIGKILL, "mysqld",
		append(options, "--socket="+in.data+"/mysql.sock", "--bind-address=127.0.0.1", "--port="+port, "--mysqlx=OFF")...)
	return "127.0.0.1:" + port
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// hostName stands for a name in DNS: where it points decides about new connections, and not about open ones.
type hostName struct {
	address string
	target  atomic.Pointer[string]
}

func newHostName(t *testing.T, target string) *hostName {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, listener.Close()) })
	h := &hostName{address: listener.Addr().String()}
	h.target.Store(&target)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client, *h.target.Load())
		}
	}()
	return h
}

func relay(client net.Conn, target string) {
	defer client.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	go func() {
		_, _ = io.Copy(server, client)
		_ = server.Close()
	}()
	_, _ = io.Copy(client, server)
}
