package payment

// CheckSubscription holds the payments that wait for a turn to call Toss.
const CheckSubscription = Name + "." + string(checkRequested)
