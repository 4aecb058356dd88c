package replacement

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Metadata is the label and the annotations that we keep on a Machine.
type Metadata struct {
	Outdated bool
	Method   Method
	// DeleteNext is whether it has our DeleteAnnotation.
	DeleteNext bool
}

// MetadataOf returns what a Machine has now.
func MetadataOf(m metav1.Object) Metadata {
	return Metadata{
		m.GetLabels()[OutdatedLabel] == "true", MethodOf(m), m.GetAnnotations()[DeleteAnnotation] == DeleteValue,
	}
}

// ApplyTo is the reverse of MetadataOf. It leaves a user's DeleteAnnotation, unless DeleteNext is set.
func (want Metadata) ApplyTo(m *metav1.ObjectMeta) {
	delete(m.Labels, OutdatedLabel)
	delete(m.Annotations, MethodAnnotation)
	if MetadataOf(m).DeleteNext {
		delete(m.Annotations, DeleteAnnotation)
	}
	if want.Outdated {
		metav1.SetMetaDataLabel(m, OutdatedLabel, "true")
	}
	if want.Method != "" {
		metav1.SetMetaDataAnnotation(m, MethodAnnotation, string(want.Method))
	}
	if want.DeleteNext {
		metav1.SetMetaDataAnnotation(m, DeleteAnnotation, DeleteValue)
	}
}
