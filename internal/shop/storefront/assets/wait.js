// The page has no outcome to show yet, so it asks again.
setTimeout(() => location.reload(), 2000);
