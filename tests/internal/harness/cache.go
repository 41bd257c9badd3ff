package harness

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

const cacheLifetime = 3 * 24 * time.Hour

// cacheRoot returns the cache directory, after dropping entries long unused.
var cacheRoot = sync.OnceValues(func() (string, error) {
	base, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	root := filepath.Join(base, "rules_ods", "tests")
	if err := os.MkdirAll(root, 0o755); err != nil {
		return "", err
	}
	entries, err := os.ReadDir(root)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > cacheLifetime {
			// Another process may be removing the same entry.
			_ = os.RemoveAll(filepath.Join(root, entry.Name()))
		}
	}
	return root, err
})

// Cached returns the cache directory for key, which must hold everything that
// the directory's content depends on. It calls fill unless a call has already
// succeeded, in this process or another. What a failed call wrote stays there,
// so that the paths in its error can be opened.
func Cached(kind string, key []string, fill func(dir string) error) (string, error) {
	root, err := cacheRoot()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(root, kind+"-"+digest(key...))
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	lock, err := os.Open(dir)
	if err != nil {
		return "", err
	}
	defer func() { _ = lock.Close() }()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		return "", fmt.Errorf("locking %s: %w", dir, err)
	}
	done := filepath.Join(dir, ".done")
	if _, err := os.Stat(done); err == nil {
		now := time.Now()
		return dir, os.Chtimes(dir, now, now)
	}
	if err := fill(dir); err != nil {
		return "", err
	}
	return dir, os.WriteFile(done, nil, 0o644)
}

func digest(parts ...string) string {
	var text []byte
	for _, part := range parts {
		text = fmt.Appendf(text, "%d:%s", len(part), part)
	}
	return fmt.Sprintf("%.12x", sha256.Sum256(text))
}
