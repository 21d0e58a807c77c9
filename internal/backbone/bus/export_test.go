package bus

// HintedStatement is a statement of the workers, and the index that it must go through.
type HintedStatement struct {
	SQL, Index string
}

func selecting(index, clause string) HintedStatement {
	source := deliveriesBy(index)
	return HintedStatement{"SELECT " + source.Columns + " FROM " + source.From + " " + clause, index}
}

// The statements whose plans are tested.
var (
	ClaimDue         = selecting(dueIndex, whereDue)
	ClaimLapsed      = selecting(leasedIndex, whereExpired)
	ReadFollowers    = selecting(slotIndex, whereInSlots)
	LeaseDeliveries  = HintedStatement{leaseDeliveries, "PRIMARY"}
	DeleteDeliveries = HintedStatement{deleteDeliveries, "PRIMARY"}
	PromoteSlots     = HintedStatement{promoteSlots, slotIndex}
	DeleteLanes      = HintedStatement{deleteLanes, "PRIMARY"}
)
