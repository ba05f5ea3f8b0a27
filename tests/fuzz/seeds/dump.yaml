apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata: &shared
    deletionTimestamp: "2026-01-05T09:00:00Z"
    finalizers:
    - acme.io/cleanup
    name: shop
  note: |
    two
    lines
- {apiVersion: acme.io/v1, kind: Widget, metadata: {<<: *shared, namespace: 'shop'}}
kind: List
---
apiVersion: v1
kind: Pod
metadata:
  name: web # a comment
